import { execFileSync } from 'node:child_process';
import { chmodSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { overwrite } from '../main/store/testing/harm.ts';
import { soak } from './support/kills.ts';
import { type Served, test } from './support/served.ts';
import { Witness } from './support/witness.ts';

/** Root may write anywhere, so its child gives that up. */
const OBEYING_PERMISSIONS = process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override'] : [];

async function playing(served: Served): Promise<Witness> {
  const witness = new Witness();
  witness.browser = await served.connect();
  await witness.sitDownTo('dungeon');
  await witness.playOn('dungeon');
  return witness;
}

async function expectToResume(witness: Witness, served: Served): Promise<void> {
  witness.browser = await served.connect();
  await witness.expectNothingLost();
  await witness.playOn('dungeon');
}

test('kills at random moments lose no step that was shown', ({ serve }) => soak(serve, 6));

test('a disk that takes no more stops the step, and play goes on once it does', async ({ serve, folder }) => {
  test.skip(process.platform !== 'linux', 'It limits the size of the host’s files with prlimit.');
  const served = await serve();
  const witness = await playing(served);
  const limitFiles = (bytes: number | string) =>
    execFileSync('prlimit', [`--pid=${served.pid}`, `--fsize=${bytes}:`]);

  // Room for part of a step, so that the log is left torn.
  limitFiles(statSync(join(folder, 'oubliette.sqlite-wal')).size + 5000);
  for (let tries = 0; tries < 2; tries++)
    await expect(witness.playOn('dungeon')).rejects.toThrow('host.storageFailed');
  await witness.expectEveryGameAsLeft();
  limitFiles('unlimited');
  await witness.playOn('dungeon');
  await served.end('SIGKILL');

  const refused = await serve({ under: ['prlimit', '--fsize=0'] });
  expect(refused.said).toContain('Check that the disk has room');
  await expectToResume(witness, await serve());
});

test('a read-only folder or file is named at start, and loses nothing in mid-play', async ({
  serve,
  folder,
}) => {
  test.skip(process.platform !== 'linux', 'It uses Linux’s permissions.');
  const under = OBEYING_PERMISSIONS;
  const served = await serve({ under });
  const witness = await playing(served);
  chmodSync(folder, 0o555);
  await witness.playOn('dungeon');
  await served.end('SIGTERM');

  expect((await serve({ under })).said).toContain('read-only');
  chmodSync(folder, 0o755);
  chmodSync(join(folder, 'oubliette.sqlite'), 0o444);
  expect((await serve({ under })).said).toContain('read-only');
  chmodSync(join(folder, 'oubliette.sqlite'), 0o644);
  await expectToResume(witness, await serve({ under }));
});

test('`serve` offers the backup of a damaged database, and restores it when told', async ({
  serve,
  folder,
}) => {
  test.skip(process.platform === 'win32', 'A signal gives a process no time to close there.');
  const served = await serve({ options: ['--restore'] });
  expect(served.said).toContain('The saves are sound');
  const witness = await playing(served);
  await served.end('SIGINT');
  overwrite(join(folder, 'oubliette.sqlite'), 0, 50);

  expect((await serve()).said).toMatch(/damaged.+newest good backup is from .+--restore/);
  const restored = await serve({ options: ['--restore'] });
  const aside = readdirSync(folder).find((name) => name.startsWith('damaged-'));
  expect(restored.said).toContain(`The damaged file is in ${join(folder, aside ?? '')}\n`);
  await expectToResume(witness, restored);
});
