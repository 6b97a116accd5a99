import { parseArgs } from 'node:util';

/** The app's own options. Chromium's are on the same command line. */
export const OPTIONS = {
  seed: { type: 'string' },
  lang: { type: 'string' },
  'user-data-dir': { type: 'string' },
} as const;

export function profileIn(args: string[]): string | undefined {
  const profile = parseArgs({ args, strict: false, options: OPTIONS }).values['user-data-dir'];
  return typeof profile === 'string' ? profile : undefined;
}
