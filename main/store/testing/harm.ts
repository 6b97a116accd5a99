import { copyFileSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const PAGE = 4096;

export function overwrite(path: string, offset: number, length: number): void {
  writeFileSync(path, readFileSync(path).fill(0xa5, offset, offset + length));
}

/** The files of an open database, as a kill would leave them. */
export function copyAsIfKilled(from: string, to: string): void {
  for (const ending of ['', '-wal']) if (existsSync(from + ending)) copyFileSync(from + ending, to + ending);
}

/** Each file of a folder by name, as text that compares quickly. */
export function filesIn(folder: string): Record<string, string> {
  const names = readdirSync(folder).filter((name) => statSync(join(folder, name)).isFile());
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), 'latin1')]));
}
