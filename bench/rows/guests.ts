import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { serialize } from 'node:v8';
import type { Browser } from '../../main/lan/testing/browser.ts';
import { invite, nextMove, seatGuest, viewAt } from '../../main/lan/testing/party.ts';
import { TestHost } from '../../main/testing/test-host.ts';
import { dungeonGame } from '../../shared/dungeon/game.ts';
import { corePack } from '../../shared/dungeon/model/content/core-pack.ts';
import { DEFAULT_OPTIONS } from '../../shared/dungeon/model/setup.ts';
import { inNewFolder } from '../games.ts';
import { atMost, type Measurement, type Row } from '../row.ts';
import { median, percentile } from '../timing.ts';

const SCENARIO = 'drowned-bell';
const STEPS = 400;
/** Keeps each guest under the rate that the host allows. */
const PAUSE_MS = 40;

async function seatEight(host: TestHost): Promise<Browser[]> {
  const heroes = corePack.readyParty.slice(0, 4);
  const party = heroes.map((hero) => ({
    hero,
    items: corePack.heroes.find(({ id }) => id === hero)?.kit ?? [],
  }));
  await host.create({ scenarioId: SCENARIO, level: 1, party, options: DEFAULT_OPTIONS });
  await invite(host);
  const seats = [...heroes.map((hero) => [hero]), ['#overlord'], [], [], []];
  const guests: Browser[] = [];
  for (const roles of seats) guests.push(await seatGuest(host, `Guest ${guests.length}`, roles));
  await Promise.all(guests.map((guest) => guest.catchUp()));
  return guests;
}

/** From the sending of each command until the last guest has parsed its view, for the steps that all are shown. */
async function timeSteps(guests: Browser[]): Promise<number[]> {
  const times: number[] = [];
  for (let step = 0; step < STEPS && !guests.some((guest) => viewAt(guest).result); step++) {
    const { guest, command } = nextMove(guests, step);
    await sleep(PAUSE_MS);
    const sentAt = performance.now();
    await guest.play(command);
    await Promise.all(guests.map((each) => each.catchUp()));
    const delays = guests.map(({ shownAt }) => shownAt - sentAt);
    if (Math.min(...delays) > 0) times.push(Math.max(...delays));
  }
  return times;
}

/** The real host, SQLite file and server, on loopback. The guests share the host's thread, so their work counts too. */
async function measureIn(folder: string): Promise<Measurement> {
  const host: TestHost = new TestHost(join(folder, 'bench.sqlite'), dungeonGame, {
    // The host's window is sent its view too, which Electron copies in this way.
    notify: (notice) => (notice.kind === 'table' ? serialize(notice) : host.notices.push(notice)),
  });
  try {
    const times = await timeSteps(await seatEight(host));
    return {
      ours: percentile(times, 0.95),
      notes: { map: SCENARIO, steps: times.length, median: median(times), slowest: Math.max(...times) },
    };
  } finally {
    host.close();
  }
}

export const rows: Row[] = [
  {
    name: 'guests: a move committed and received by 8 socket clients, 95th percentile',
    unit: 'ms',
    target: atMost(50),
    measure: () => inNewFolder(measureIn),
  },
];
