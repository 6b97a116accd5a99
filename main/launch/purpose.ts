import { parseArgs } from 'node:util';

/** What the `oubliette` command was started for. `serve` is the one verb that opens SQLite and stays open. */
export interface Purpose {
  kind: 'window' | 'verb' | 'serve';
  args: string[];
}

const TEXT = { type: 'string' } as const;
/** The options whose value could be taken for a verb when there is none. */
const OPTIONS = { seed: TEXT, lang: TEXT, host: TEXT, port: TEXT, 'user-data-dir': TEXT };
/** A file that the app opens has an ending, so a mistyped verb is told apart from it too. */
const BARE_WORD = /^[\p{L}-]+$/u;
/** Chromium reads these before any of our code runs. */
const CHROMIUM_FLAG = /^--(no-sandbox|disable-gpu|headless|ozone-platform)(=|$)/;

export function purposeOf(given: string[], hasDisplay: boolean): Purpose {
  const args = given.filter((word) => !CHROMIUM_FLAG.test(word));
  const { values, positionals } = parseArgs({ args, strict: false, options: OPTIONS });
  if (values.help || values.h || values.version) return { kind: 'verb', args };
  if (positionals[0] === 'serve') return { kind: 'serve', args };
  if (positionals.some((word) => BARE_WORD.test(word))) return { kind: 'verb', args };
  if (hasDisplay) return values.json ? { kind: 'verb', args } : { kind: 'window', args: given };
  // With no window to open a file in, the help says what can be done with one.
  return positionals.length > 0 ? { kind: 'verb', args } : { kind: 'serve', args: ['serve', ...args] };
}

export function currentPurpose(given: string[]): Purpose {
  const { platform, env } = process;
  return purposeOf(given, platform !== 'linux' || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY));
}
