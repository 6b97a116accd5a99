import { basename } from 'node:path';
import { LANGUAGES, type Language, textIn } from '../../shared/core/text.ts';
import { type Arguments, readArguments } from './arguments.ts';
import { type Report, type Verb, WrongUsage } from './verb.ts';
import { say } from './words.ts';

const JSON_FORMAT_VERSION = 1;
const EXIT = { success: 0, badInput: 1, wrongUsage: 2 } as const;

export type Verbs = ReadonlyMap<string, Verb>;

const verbByPath = import.meta.glob<Verb>(['./verbs/*.ts', '!**/*.test.ts'], { eager: true, import: 'verb' });
const VERBS: Verbs = new Map(Object.entries(verbByPath).map(([path, verb]) => [basename(path, '.ts'), verb]));

export interface Printout {
  exitCode: number;
  stdout: string;
  stderr: string;
}

function helpLines(verbs: Verbs, language: Language): string[] {
  const rows = [...verbs].flatMap(([name, { operands, options = {}, does }]) => {
    const row = `  ${[name, ...operands].join(' ').padEnd(18)}${textIn(does, language)}`;
    const flags = Object.entries(options).map(([flag, value]) =>
      value ? `--${flag} ${value}` : `--${flag}`,
    );
    return flags.length > 0 ? [row, `      ${flags.join('  ')}`] : [row];
  });
  return [
    say('usage', language, { languages: LANGUAGES.join('|') }),
    '',
    ...rows,
    '',
    say('exitCodes', language),
  ];
}

function print({ ok, details, lines }: Report, json: boolean): Printout {
  const value = { formatVersion: JSON_FORMAT_VERSION, ok, ...details };
  const text = json ? JSON.stringify(value, null, 2) : lines.join('\n');
  return { exitCode: ok ? EXIT.success : EXIT.badInput, stdout: `${text}\n`, stderr: '' };
}

/** The verb gave no report. A program that asked for JSON still gets one value to read. */
function printFailure(exitCode: number, message: string, advice: string[], json: boolean): Printout {
  const report = { ok: false, details: { problems: [{ severity: 'error', message }] }, lines: [] };
  const stdout = json ? print(report, json).stdout : '';
  return { exitCode, stdout, stderr: `${[message, ...advice].join('\n')}\n` };
}

/** The verb to run, or else what is wrong with the way it was called. */
function chooseVerb({ positionals, language, mistake }: Arguments, verbs: Verbs): Verb | string {
  if (mistake) return mistake;
  const [name, ...operands] = positionals;
  if (name === undefined) return say('noVerb', language);
  const verb = verbs.get(name);
  if (!verb) return say('unknownVerb', language, { name });
  const missing = verb.operands[operands.length];
  if (missing !== undefined && !missing.startsWith('['))
    return say('missingOperand', language, { name: missing });
  const extra = operands[verb.operands.length];
  return extra === undefined ? verb : say('extraOperand', language, { name: extra });
}

/** Gives all that the command prints, and its exit code. It never throws. */
export async function runCommandLine(
  args: string[],
  defaultLanguage: Language,
  verbs: Verbs = VERBS,
): Promise<Printout> {
  const named = args.map((word) => verbs.get(word)).find((verb) => verb !== undefined);
  const given = readArguments(args, defaultLanguage, named);
  const { json, language } = given;
  const help = helpLines(verbs, language);
  if (given.help && !given.mistake) return print({ ok: true, details: { help }, lines: help }, json);

  const verb = chooseVerb(given, verbs);
  if (typeof verb === 'string') return printFailure(EXIT.wrongUsage, verb, help, json);
  try {
    return print(await verb.run(given.positionals.slice(1), language, given.options), json);
  } catch (error) {
    if (error instanceof WrongUsage) return printFailure(EXIT.wrongUsage, error.message, help, json);
    const cause = error instanceof Error ? error.message : String(error);
    return printFailure(EXIT.badInput, say('fault', language, { cause }), [], json);
  }
}
