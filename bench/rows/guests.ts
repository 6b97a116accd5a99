import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { serialize } from 'node:v8';
import type { Browser } from '../../main/lan/testing/browser.ts';
import { AS_THE_PAGE, invite, nextMove, seatGuest, viewAt } from '../../main/lan/testing/party.ts';
import { TestHost } from '../../main/testing/test-host.ts';
import { dungeonGame } from '../../shared/dungeon/game.ts';
import { corePack } from '../../shared/dungeon/model/content/core-pack.ts';
import { DEFAULT_OPTIONS } from '../../shared/dungeon/model/setup.ts';
import { inNewFolder } from '../games.ts';
import { atMost, type Measurement, type Row, under } from '../row.ts';
import { median, percentile } from '../timing.ts';

const SCENARIO = 'drowned-bell';
const STEPS = 400;
/** Keeps each guest under the rate that the host allows. */
const PAUSE_MS = 40;

async function seatEight(host: TestHost, wishes = AS_THE_PAGE): Promise<Browser[]> {
  const heroes = corePack.readyParty.slice(0, 4);
  const party = heroes.map((hero) => ({
    hero,
    items: corePack.heroes.find(({ id }) => id === hero)?.kit ?? [],
  }));
  await host.create({ scenarioId: SCENARIO, level: 1, party, options: DEFAULT_OPTIONS });
  await invite(host);
  const seats = [...heroes.map((hero) => [hero]), ['#overlord'], [], [], []];
  const guests: Browser[] = [];
  for (const roles of seats) guests.push(await seatGuest(host, `Guest ${guests.length}`, roles, wishes));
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

/** For each step, the kilobytes read by the player's socket that read the most, framing included. */
async function weighSteps(folder: string, wishes: string): Promise<number[]> {
  const host = new TestHost(join(folder, 'bench.sqlite'), dungeonGame);
  try {
    const guests = await seatEight(host, wishes);
    // Spectators are sent no offers, and would flatter the figure.
    const players = guests.filter((guest) => viewAt(guest).seat !== 'spectator');
    const sizes: number[] = [];
    for (let step = 0; step < STEPS && !guests.some((guest) => viewAt(guest).result); step++) {
      const { guest, command } = nextMove(guests, step);
      await sleep(PAUSE_MS);
      const before = players.map(({ bytesRead }) => bytesRead);
      await guest.play(command);
      await Promise.all(guests.map((each) => each.catchUp()));
      sizes.push(Math.max(...players.map(({ bytesRead }, index) => bytesRead - (before[index] ?? 0))) / 1000);
    }
    return sizes;
  } finally {
    host.close();
  }
}

async function measureWire(): Promise<Measurement> {
  const changes = await inNewFolder((folder) => weighSteps(folder, AS_THE_PAGE));
  const whole = await inNewFolder((folder) => weighSteps(folder, ''));
  return {
    ours: median(changes),
    notes: {
      map: SCENARIO,
      steps: changes.length,
      '95th percentile': percentile(changes, 0.95),
      largest: Math.max(...changes),
      'median for a client that asks for no changes': median(whole),
    },
  };
}

export const rows: Row[] = [
  {
    name: 'guests: a move committed and received by 8 socket clients, 95th percentile',
    unit: 'ms',
    target: atMost(50),
    measure: () => inNewFolder(measureIn),
  },
  {
    name: 'wire: a step as it reaches the guest who is sent the most, median',
    unit: 'kB',
    target: under(5),
    measure: measureWire,
  },
];
