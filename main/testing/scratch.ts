import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A path in a fresh folder, which is removed when the test ends. */
export function scratchPath(name = 'oubliette.sqlite'): string {
  const folder = mkdtempSync(join(tmpdir(), 'oubliette-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return join(folder, name);
}

/** Windows cannot remove an open file. These hooks run last to first, so this closes it in time. */
export function closedAfterTest<Resource extends { close(): unknown }>(resource: Resource): Resource {
  onTestFinished(() => void resource.close());
  return resource;
}
