import { join } from 'node:path';
import { serialize } from 'node:v8';
import { TestHost } from '../../main/testing/test-host.ts';
import { once } from '../../shared/core/memo.ts';
import { jsonBytes } from '../../shared/dungeon/authoring/bundle/json-text.ts';
import { dungeonGame } from '../../shared/dungeon/game.ts';
import type { ReplyOf } from '../../shared/protocol.ts';
import { inNewFolder, SHIPPED } from '../games.ts';
import { atMostTimesPeer, check, type Measurement, type Row } from '../row.ts';
import { median } from '../timing.ts';

const [FEW, MANY] = [20, 200];
const ROUNDS = 21;

type Job = 'install' | 'list';

async function timeInstall(host: TestHost, id: string): Promise<number> {
  const bytes = jsonBytes({ ...SHIPPED, id });
  const start = performance.now();
  const { outcome } = await host.ask('library.open', { name: `${id}.scenario.json`, bytes });
  check(outcome === 'installed', `${id} was not installed.`);
  return performance.now() - start;
}

async function timeList({ host }: TestHost, count: number): Promise<number> {
  const start = performance.now();
  const reply = await host.request('library.list', {});
  // Electron copies the reply in this way.
  serialize(reply);
  const time = performance.now() - start;
  const own =
    reply.ok && (reply.value as ReplyOf<'library.list'>).scenarios.filter(({ shipped }) => !shipped);
  check(own && own.length === count, `The list does not hold ${count} scenarios.`);
  return time;
}

async function fill(path: string, count: number): Promise<void> {
  const host = new TestHost(path, dungeonGame);
  for (let copy = 0; copy < count; copy++) await timeInstall(host, `copy-${copy}`);
  host.close();
}

/** A new host on that file, which has read nothing yet. An install ends with the list that the window then asks for. */
async function timeSitting(path: string, count: number): Promise<Record<Job, number>> {
  const host = new TestHost(path, dungeonGame);
  try {
    const list = await timeList(host, count);
    const install = (await timeInstall(host, 'new')) + (await timeList(host, count + 1));
    await host.ask('library.remove', { kind: 'scenario', id: 'new' });
    return { list, install };
  } finally {
    host.close();
  }
}

const measureBoth = once(() =>
  inNewFolder(async (folder) => {
    const lanes = [MANY, FEW].map((count) => ({
      count,
      path: join(folder, `${count}.sqlite`),
      times: [] as Record<Job, number>[],
    }));
    for (const { path, count } of lanes) await fill(path, count);
    for (let round = 0; round < ROUNDS; round++) {
      for (const { path, count, times } of lanes) times.push(await timeSitting(path, count));
    }
    return lanes.map(({ times }) => times.slice(ROUNDS / 3));
  }),
);

async function measure(job: Job): Promise<Measurement> {
  const [ours = 0, peer = 0] = (await measureBoth()).map((times) => median(times.map((each) => each[job])));
  return { ours, peer, notes: { ratio: ours / peer } };
}

export const rows: Row[] = [
  {
    name: 'library: an install with 200 scenarios, against 20',
    unit: 'ms',
    target: atMostTimesPeer(1.5),
    measure: () => measure('install'),
  },
  {
    name: 'library: the first list with 200 scenarios, against 20',
    unit: 'ms',
    target: atMostTimesPeer(1.5),
    measure: () => measure('list'),
  },
];
