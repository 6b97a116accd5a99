import { expect, test } from 'vitest';
import { downloadFailureOf } from './download-failure.js';

test.each([
  ['Error: ENOSPC: no space left on device, write', 'The disk is full. '],
  ["Error: EACCES: permission denied, mkdir 'dist'", 'A folder cannot be written to. '],
  ['TypeError: fetch failed', 'Check the connection. '],
  ['HTTPError: Response code 404 (Not Found)', ''],
])('a download that fails with "%s" names that cause', (line, advice) => {
  expect(downloadFailureOf({ stderr: `install.js:40\n${line}\n    at run (install.js:40)` })).toBe(
    `Electron could not be downloaded. ${advice}(${line})`,
  );
});
