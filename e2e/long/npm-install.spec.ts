import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { strToU8, zipSync } from 'fflate';
import { npmCommand } from '../../scripts/lib/npm.js';
import { ROOT } from '../../scripts/lib/paths.js';
import { expect } from '../support/app.ts';
import { type Command, outsideFolder, type Terminal } from '../support/installed.ts';
import { jsonOf, test, testInstalled } from '../support/installed-tests.ts';

test.skip(
  process.platform === 'win32',
  'There npm makes the command a batch file, which these tests cannot run.',
);

let folder: string;
test.beforeAll(() => {
  folder = outsideFolder();
});
test.afterAll(() => rmSync(folder, { recursive: true, force: true }));

function npm(cwd: string, ...args: string[]): string {
  const [program, words] = npmCommand([...args, '--prefer-offline', '--no-audit', '--no-fund']);
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('npm_')));
  const { status, stdout, stderr } = spawnSync(program, words, { cwd, env, encoding: 'utf8' });
  expect(status, stderr).toBe(0);
  return stdout;
}

function expectOnlyWhatRuns(installed: string, modules: string): void {
  const own = readdirSync(installed).filter((name) => name !== 'node_modules');
  expect(own.sort()).toEqual(['LICENSE', 'README.md', 'bin', 'dist', 'package.json', 'scripts']);
  expect(readdirSync(modules)).toContain('better-sqlite3');
  for (const name of ['better-sqlite3/build', 'electron', 'vite']) {
    expect(existsSync(join(modules, name)), name).toBe(false);
  }
}

/** Stands in for Electron's download site. With no zip, it has nothing to give. */
async function mirrorOf(zip: Uint8Array | null) {
  const server = createServer(({ url = '' }, response) => {
    if (!zip) return response.writeHead(404).end();
    if (url.endsWith('.zip')) return response.end(zip);
    const name = `electron-${url.split('/')[1]}-${process.platform}-${process.arch}.zip`;
    response.end(`${createHash('sha256').update(zip).digest('hex')} *${name}\n`);
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

test.describe('the tarball, installed globally', () => {
  const command = (): Command => ({ words: [join(folder, 'global', 'bin', 'oubliette')] });

  test.beforeAll(() => {
    const [{ filename }] = JSON.parse(npm(ROOT, 'pack', '--json', '--pack-destination', folder));
    npm(folder, 'install', '--global', '--prefix', join(folder, 'global'), join(folder, filename));
  });

  test('it holds only what runs, and nothing was compiled', () => {
    const installed = join(folder, 'global', 'lib', 'node_modules', 'oubliette');
    expectOnlyWhatRuns(installed, join(installed, 'node_modules'));
  });

  testInstalled(command);

  test.describe('on a machine with no Electron', () => {
    test.skip(process.platform !== 'linux', 'The stand-in for Electron is laid out as on Linux.');

    /** Its PATH holds only Node and npm, so there is no fallback runtime either. */
    async function bareMachine(name: string, zip: Uint8Array | null): Promise<Command> {
      const PATH = join(folder, name, 'bin');
      mkdirSync(PATH, { recursive: true });
      for (const tool of ['node', 'npm'])
        symlinkSync(join(dirname(process.execPath), tool), join(PATH, tool));
      const env = {
        PATH,
        XDG_CACHE_HOME: join(folder, name, 'cache'),
        ELECTRON_OVERRIDE_DIST_PATH: '',
        ELECTRON_MIRROR: await mirrorOf(zip),
        electron_use_remote_checksums: '1',
      };
      return { ...command(), env };
    }

    const openWindow = (terminal: Terminal) => terminal.run(['--seed=1'], { withDisplay: true });

    test('the window downloads it once', async ({ terminalFor }) => {
      const script = strToU8('#!/bin/sh\necho "stand-in: $*"\n');
      const zip = zipSync({ electron: [script, { os: 3, attrs: 0o100755 << 16 }] });
      const terminal = terminalFor(await bareMachine('online', zip));
      const opened = { code: 0, stdout: expect.stringMatching(/^stand-in: .*dist --seed=1$/m) };
      expect(await openWindow(terminal)).toEqual({
        ...opened,
        stderr: expect.stringContaining('Downloading'),
      });
      expect(await openWindow(terminal)).toEqual({ ...opened, stderr: '' });
    });

    test('with the download out of reach, verbs run and the window says what to do', async ({
      terminalFor,
    }) => {
      const terminal = terminalFor(await bareMachine('offline', null));
      expect(await jsonOf(terminal, 'check tutorial.json')).toMatchObject({ ok: true });
      const { code, stderr } = await openWindow(terminal);
      expect(stderr).toContain('Electron could not be downloaded');
      expect(code).toBe(1);
    });
  });
});

test.describe('the last commit, installed in a project from a git URL', () => {
  const modules = (): string => join(folder, 'project', 'node_modules');

  test.beforeAll(() => {
    npm(folder, 'install', '--prefix', join(folder, 'project'), `git+${pathToFileURL(ROOT)}`);
  });

  test('it holds only what runs, and nothing was compiled', () => {
    expectOnlyWhatRuns(join(modules(), 'oubliette'), modules());
  });

  testInstalled(() => ({ words: [join(modules(), '.bin', 'oubliette')] }));
});
