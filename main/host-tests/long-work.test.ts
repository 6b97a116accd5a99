import { expect, test } from 'vitest';
import { fullMap } from '../../shared/dungeon/authoring/editor/testing/full-map.ts';
import { NO_CORRECTIONS } from '../../shared/dungeon/authoring/import/corrections.ts';
import { dungeonGame } from '../../shared/dungeon/game.ts';
import { SAMPLE } from '../../shared/dungeon/model/scenario/testing/sample.ts';
import { bytesOf } from '../features/dungeon/import/testing/importing.ts';
import { uvtt } from '../features/dungeon/import/testing/maps.ts';
import { randomCommands } from '../testing/dungeon-play.ts';
import { allRows } from '../testing/purse-table.ts';
import { closedAfterTest, scratchPath } from '../testing/scratch.ts';
import { TestHost } from '../testing/test-host.ts';

const newHost = () => closedAfterTest(new TestHost(scratchPath(), dungeonGame));
const open = (host: TestHost, file) => host.ask('library.open', { name: 'file', bytes: bytesOf(file) });
const jobsTold = ({ notices }: TestHost) =>
  notices.flatMap((notice) => (notice.kind === 'job' ? [notice.job] : []));
const ownCards = async (host: TestHost) =>
  (await host.ask('scenarios.list', {})).filter(({ shipped }) => !shipped);

test('a game goes on during a long export, which shows its progress and can be stopped, and a waiting map outlasts that', async () => {
  const host = newHost();
  await host.create();
  await open(host, uvtt());
  const preview = await host.ask('import.preview', NO_CORRECTIONS);

  const exporting = host.refusalOf('library.export', {
    source: { scenario: fullMap(160) },
    format: 'booklet',
  });
  await expect.poll(() => jobsTold(host).at(-1)?.share, { timeout: 100_000 }).toBeGreaterThan(0);
  expect(jobsTold(host).at(-1)).toMatchObject({ kind: 'exporting', canCancel: true });
  for (const command of randomCommands(host, 1, 3)) await host.play(command);
  await host.ask('jobs.cancel', {});
  expect(await exporting).toEqual({ key: 'host.cancelled' });
  expect([jobsTold(host).at(-1), host.position]).toEqual([null, 3]);

  // The thread that had read the map has ended.
  expect(await host.ask('import.preview', NO_CORRECTIONS)).toEqual(preview);
});

test('an install that is stopped changes nothing', async () => {
  const host = newHost();
  const before = allRows(host);
  const opening = host.refusalOf('library.open', { name: 'file', bytes: bytesOf(SAMPLE) });
  await host.ask('jobs.cancel', {});
  expect(await opening).toEqual({ key: 'host.cancelled' });
  expect(allRows(host)).toEqual(before);
});

test('a list opens no file that has been checked, and an install opens no other', async () => {
  const host = newHost();
  await open(host, SAMPLE);
  host.store.database.exec("UPDATE scenario_files SET bytes = x'00'");
  await host.restart();
  await open(host, { ...SAMPLE, id: 'second' });
  expect(await ownCards(host)).toMatchObject([{ id: SAMPLE.id }, { id: 'second' }]);
});

test.each([
  ['stored before there were listings', 'DELETE FROM scenario_listings'],
  ['checked by another version', "UPDATE scenario_listings SET checked_with = 'other', json = '{}'"],
])('a scenario %s is checked again, and is still known when it is offered anew', async (_name, harm) => {
  const host = newHost();
  await open(host, SAMPLE);
  const cards = await ownCards(host);
  host.store.database.exec(harm);
  expect(await ownCards(host)).toEqual(cards);
  host.store.database.exec(harm);
  expect(await open(host, SAMPLE)).toMatchObject({ outcome: 'held' });
});
