import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { type Language, languageSchema } from '../../shared/core/text.ts';
import { SEED_LIMIT } from '../session/seeds.ts';
import { OPTIONS } from './options.ts';

export interface Flags {
  seed?: number;
  language?: Language;
}

/** Reads the app's own flags from among Chromium's. Throws on a seed that cannot be used. */
export function readFlags(args: string[]): Flags {
  const { values } = parseArgs({ args, strict: false, options: OPTIONS });
  const { seed, lang } = values;
  if (seed !== undefined && !(/^\d+$/.test(String(seed)) && Number(seed) < SEED_LIMIT)) {
    throw new Error(`--seed takes a whole number from 0 to ${SEED_LIMIT - 1}.`);
  }
  return {
    seed: seed === undefined ? undefined : Number(seed),
    language: languageSchema.safeParse(lang).data,
  };
}

/** The files that a command line names, as a double click does. An app that is not packaged is named there too. */
export function pathsIn(argv: string[], appPath: string, folder: string): string[] {
  const { positionals } = parseArgs({ args: argv.slice(1), strict: false, options: OPTIONS });
  return positionals
    .filter((word) => resolve(word) !== resolve(appPath))
    .map((word) => (word.startsWith('file://') ? fileURLToPath(word) : resolve(folder, word)));
}
