import { fileCause } from './causes.ts';
import { errorAt, type Position, type Problem } from './problem.ts';

const REPLACEMENT = '\ufffd';

/** Bytes 0x80 to 0x9f. Some releases of Node decode them as Latin-1 when asked for Windows-1252. */
const WINDOWS_1252_EXTRAS = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';

function fromWindows1252(bytes: Uint8Array): string {
  const text = new TextDecoder('windows-1252').decode(bytes);
  return text.replace(/[\u0080-\u009f]/g, (found) => WINDOWS_1252_EXTRAS.charAt(found.charCodeAt(0) - 0x80));
}

/** JSON starts with an ASCII character, so a zero beside it gives UTF-16 away even with no BOM. */
function utf16Encoding([first, second]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return undefined;
}

/** Accented Windows-1252 is hardly ever valid UTF-8, so the larger share of characters decides. */
function isMostlyUtf8(text: string): boolean {
  let balance = 0;
  for (const character of text) {
    if (character === REPLACEMENT) balance--;
    else if (character > '\u007f') balance++;
  }
  return balance > 0;
}

function isValidUtf8(bytes: Uint8Array): boolean {
  try {
    // Streaming forgives a file cut in the middle of a character, which is reported as cut off.
    new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true });
    return true;
  } catch {
    return false;
  }
}

const tidy = (text: string): string =>
  text
    .replace(/^\ufeff+/, '')
    .replace(/\r{1,2}\n|\r/g, '\n')
    .normalize('NFC');

export function positionIn(text: string, offset: number): Position {
  let line = 1;
  let lineStart = 0;
  for (let end = text.indexOf('\n'); end !== -1 && end < offset; end = text.indexOf('\n', end + 1)) {
    line++;
    lineStart = end + 1;
  }
  return { line, column: offset - lineStart + 1 };
}

/** Reads UTF-8, UTF-16 or Windows-1252 into composed text, with no BOM and with \n between lines. */
export function decodeText(bytes: Uint8Array): string | Problem {
  const utf16 = utf16Encoding(bytes);
  const text = new TextDecoder(utf16 ?? 'utf-8').decode(bytes);
  if (text.includes('\0')) return errorAt([], fileCause('notText'));
  if (utf16 || isValidUtf8(bytes)) return tidy(text);
  if (!isMostlyUtf8(text)) return tidy(fromWindows1252(bytes));
  const damaged = tidy(text);
  const position = positionIn(damaged, damaged.indexOf(REPLACEMENT));
  return { ...errorAt([], fileCause('mixedEncoding')), position };
}
