import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LOOPBACK } from '../../lan/addresses.ts';
import { WebServer } from '../../lan/web-server.ts';
import { DATABASE_FILE, openStore } from '../../store/store.ts';
import { closedAfterTest, scratchPath } from '../../testing/scratch.ts';
import { runCommandLine } from '../run.ts';
import { verb } from './serve.ts';

const serve = (folder: string, ...args: string[]) =>
  runCommandLine(['serve', '--user-data-dir', folder, ...args], 'en', new Map([['serve', verb]]));

test.each([
  ['--port=70000', '--port takes a whole number from 0 to 65535.'],
  ['--port=http', '--port takes a whole number from 0 to 65535.'],
  ['--public-url=ftp://table.example', '“ftp://table.example” is not a web address.'],
  ['--trust-proxy=127.0.0.1', '--trust-proxy goes with --public-url.'],
  ['--seed=-1', '--seed takes a whole number'],
])('%s is wrong usage', async (option, message) => {
  expect(await serve(scratchPath('profile'), option)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining(message),
  });
});

test('a port in use is named, and the saves are left free', async () => {
  const { port } = closedAfterTest(
    await WebServer.open({ address: LOOPBACK, port: 0, rendererFolder: '', admit: () => null }),
  );
  const folder = scratchPath('profile');
  const { exitCode, stdout } = await serve(folder, `--port=${port}`, '--json');
  expect([exitCode, JSON.parse(stdout).problems[0].message]).toEqual([
    1,
    `Port ${port} is in use by another program.`,
  ]);

  closedAfterTest(openStore(join(folder, DATABASE_FILE)));
  expect(await serve(folder, `--port=${port}`)).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining('Another program is using them.'),
  });
});
