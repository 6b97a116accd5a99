import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchPath } from '../testing/scratch.ts';
import { serveRendererFile } from './renderer-files.ts';

function builtRenderer(): string {
  const folder = scratchPath('renderer');
  mkdirSync(folder);
  for (const name of ['index.html', 'notes.txt', '../main.js', '../renderer-other.js']) {
    writeFileSync(join(folder, name), name);
  }
  return folder;
}

test('a page is served with its type and the policy', async () => {
  const response = await serveRendererFile(builtRenderer(), '/index.html');
  expect(await response.text()).toBe('index.html');
  expect(response.headers.get('Content-Type')).toContain('text/html');
  expect(response.headers.get('Content-Security-Policy')).toContain("default-src 'none'; script-src 'self';");
});

test.each(['/absent.js', '/notes.txt', '/../main.js', '/../renderer-other.js'])(
  '%s is not served',
  async (path) => {
    expect((await serveRendererFile(builtRenderer(), path)).status).toBe(404);
  },
);
