import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

type Content = string | Uint8Array;

/** A fixture that is there stands for players' files, so it is never written again. */
export async function addFixture(path: string, make: () => Content | Promise<Content>): Promise<void> {
  const isThere = existsSync(path);
  if (!isThere) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, await make(), { flag: 'wx' });
  }
  console.log(`${isThere ? 'kept ' : 'added'} ${path}`);
}
