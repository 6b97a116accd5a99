import { randomBytes } from 'node:crypto';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { deserialize, serialize } from 'node:v8';
import type { Browser } from '../../main/lan/testing/browser.ts';
import { AS_THE_PAGE, nextMove, seatGuest, viewAt } from '../../main/lan/testing/party.ts';
import { BackupFolder } from '../../main/store/backups/folder.ts';
import { BackupKeeper } from '../../main/store/backups/keeper.ts';
import { PictureFiles } from '../../main/store/picture-files.ts';
import { TestHost } from '../../main/testing/test-host.ts';
import { NO_CORRECTIONS } from '../../shared/dungeon/authoring/import/corrections.ts';
import { dungeonGame } from '../../shared/dungeon/game.ts';
import { corePack } from '../../shared/dungeon/model/content/core-pack.ts';
import { DEFAULT_OPTIONS } from '../../shared/dungeon/model/setup.ts';
import type { ReplyOf, RequestOf, Route } from '../../shared/protocol.ts';
import { battleMap } from '../battle-map.ts';
import { inNewFolder, SHIPPED } from '../games.ts';
import { saveLongGame } from '../long-game.ts';
import { atMostTimesPeer, check, type Measurement, type Row } from '../row.ts';
import { median, percentile } from '../timing.ts';

const SIDE = 512;
const SAVED_STEPS = 2000;
const PICTURES = { count: 10, bytes: 2e6 };
/** Keeps the guest under the rate that the host allows. */
const PAUSE_MS = 40;
const QUIET_MS = 2000;

/** As the host's window asks. Electron copies each request and reply in this way. */
async function fromWindow<Name extends Route>(
  { host }: TestHost,
  route: Name,
  payload: RequestOf<Name>,
): Promise<ReplyOf<Name>> {
  const reply = await host.request(route, deserialize(serialize(payload)));
  check(reply.ok, `${route} was refused.`);
  serialize(reply);
  return reply.value as ReplyOf<Name>;
}

/** The guest plays all four heroes, and is left with one of them about to move. */
async function seatWalker(host: TestHost): Promise<Browser> {
  const heroes = corePack.readyParty.slice(0, 4);
  const party = heroes.map((hero) => ({ hero, items: ['sword'] }));
  await host.create({ scenarioId: SHIPPED.id, level: 1, party, options: DEFAULT_OPTIONS });
  const guest = await seatGuest(host, 'Guest', heroes, AS_THE_PAGE);
  for (let step = 0; !walkOf(guest); step++) await guest.play(nextMove([guest], step).command);
  return guest;
}

function walkOf(guest: Browser): object | undefined {
  const offer = viewAt(guest).offers.find(({ command, refusal }) => command.type === 'move' && !refusal);
  return offer?.needs ? { ...offer.command, declare: offer.needs[0] } : offer?.command;
}

/**
 * The guest walks a space and takes it back, over and over. Each wait runs from the moment at which the request was
 * due, since a host that is stuck holds up this guest's timer too.
 */
async function waitsDuring(guest: Browser, work: () => Promise<unknown>): Promise<number[]> {
  const waits: number[] = [];
  let isOver = false;
  async function timed(request: () => Promise<unknown>): Promise<void> {
    const due = performance.now() + PAUSE_MS;
    await sleep(PAUSE_MS);
    await request();
    waits.push(performance.now() - due);
  }
  async function undo(): Promise<void> {
    const reply = await guest.ask('table.undo', { revision: guest.table?.revision ?? 0, consented: false });
    check('table' in reply, 'The walk could not be taken back.');
    guest.table = reply.table;
  }
  async function walkAbout(): Promise<void> {
    while (!isOver) {
      await timed(() => guest.play(walkOf(guest)));
      await timed(undo);
    }
  }
  await Promise.all([walkAbout(), work().finally(() => (isOver = true))]);
  return waits;
}

async function importMap(host: TestHost, bytes: Uint8Array): Promise<void> {
  await fromWindow(host, 'library.open', { name: 'vast.dd2vtt', bytes });
  await fromWindow(host, 'import.picture', {});
  const { scenario } = await fromWindow(host, 'import.preview', NO_CORRECTIONS);
  const isWhole = scenario?.floor.length === SIDE && scenario.floor.every((row) => !row.includes('.'));
  check(isWhole, 'The map did not come in whole.');
  await fromWindow(host, 'import.keepPicture', {});
  const { outcome } = await fromWindow(host, 'library.install', { source: { scenario } });
  check(outcome === 'installed', 'The map was not installed.');
}

async function exportBooklet(host: TestHost): Promise<void> {
  const source = { kind: 'campaign', id: 'stolen-moon' } as const;
  const { file } = await fromWindow(host, 'library.export', { source, format: 'booklet' });
  check(Buffer.from(file?.bytes.subarray(-8) ?? []).includes('%%EOF'), 'No whole PDF was written.');
}

async function backUp(host: TestHost): Promise<void> {
  await new BackupKeeper(host.store, console.error).backUp();
  check(new BackupFolder(host.path).list().length === 1, 'No backup was taken.');
}

async function measureIn(folder: string): Promise<Measurement> {
  const path = join(folder, 'bench.sqlite');
  saveLongGame(path, SAVED_STEPS);
  const map = await battleMap(SIDE);
  const host = new TestHost(path, dungeonGame, {
    notify: (notice) => (notice.kind === 'table' ? JSON.stringify(notice) : host.notices.push(notice)),
  });
  try {
    const pictures = new PictureFiles(host.store.database);
    for (let count = 0; count < PICTURES.count; count++)
      pictures.put(String(count), randomBytes(PICTURES.bytes));
    const guest = await seatWalker(host);
    const jobs = {
      import: () => importMap(host, map),
      export: () => exportBooklet(host),
      backup: () => backUp(host),
    };
    await waitsDuring(guest, () => sleep(QUIET_MS));

    const [quiet, busy]: [number[], number[]] = [[], []];
    const notes: Measurement['notes'] = {};
    for (const [name, job] of Object.entries(jobs)) {
      quiet.push(...(await waitsDuring(guest, () => sleep(QUIET_MS))));
      const waits = await waitsDuring(guest, job);
      busy.push(...waits);
      notes[`longest in the ${name}`] = Math.max(...waits);
    }
    const spread = { steps: busy.length, median: median(busy), '95th percentile': percentile(busy, 0.95) };
    const sizes = { 'map in MB': map.length / 1e6, 'database in MB': statSync(path).size / 1e6 };
    return {
      ours: Math.max(...busy),
      peer: median(quiet),
      notes: { ...notes, ...spread, 'longest with no job': Math.max(...quiet), ...sizes },
    };
  } finally {
    host.close();
  }
}

export const rows: Row[] = [
  {
    name: 'stall: a guest’s longest wait during a 512×512 import, a PDF export and a backup, against an ordinary step',
    unit: 'ms',
    target: atMostTimesPeer(3),
    measure: () => inNewFolder(measureIn),
  },
];
