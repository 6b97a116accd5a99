import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { screen } from '../../e2e/support/screens.ts';
import { once } from '../../shared/core/memo.ts';
import { builtApp, type Running, withElectron } from '../desktop/launch.ts';
import { memoryOf } from '../desktop/processes.ts';
import { session } from '../desktop/session.ts';
import { inNewFolder } from '../games.ts';
import { atMostTimesPeer, check, type Row } from '../row.ts';
import { median } from '../timing.ts';

const LAUNCHES = 5;
/** The debugger attaches only after this, so that it slows neither start. */
const ALONE_MS = 2000;

const EMPTY_APP = {
  'package.json': '{ "name": "empty", "main": "main.js" }',
  'index.html': '<!doctype html><title>Empty</title>Empty',
  'main.js': `const { app, BrowserWindow } = require('electron');
app.whenReady().then(() => new BrowserWindow({ width: 1440, height: 900 }).loadFile('index.html'));`,
};

function writeEmptyApp(folder: string): string {
  mkdirSync(folder);
  for (const [name, text] of Object.entries(EMPTY_APP)) writeFileSync(join(folder, name), text);
  return folder;
}

async function timeToFirstPaint({ page, spawnedAt }: Running): Promise<number> {
  const paintedAt = await page.waitForFunction(() => {
    const [paint] = performance.getEntriesByName('first-contentful-paint');
    return paint ? performance.timeOrigin + paint.startTime : 0;
  });
  return (await paintedAt.jsonValue()) - spawnedAt;
}

/** The page is blank until the host has answered and React has put up the home screen, so that is its first paint. */
async function timeToHome(running: Running): Promise<number> {
  const time = await timeToFirstPaint(running);
  check(await screen(running.page, 'home').isVisible(), 'The first paint was not the home screen.');
  await running.page.locator('[data-entry="new-game"]').click();
  await screen(running.page, 'new-game').waitFor();
  return time;
}

const launches = once(() =>
  inNewFolder(async (folder) => {
    const ours = { app: builtApp(), profile: join(folder, 'ours'), aloneMs: ALONE_MS };
    const empty = {
      app: writeEmptyApp(join(folder, 'app')),
      profile: join(folder, 'empty'),
      aloneMs: ALONE_MS,
    };
    const pairs = [];
    for (let launch = 0; launch <= LAUNCHES; launch++) {
      const time = await withElectron(ours, timeToHome);
      const peer = await withElectron(empty, async (running) => ({
        time: await timeToFirstPaint(running),
        ...(await memoryOf(running.browser)),
      }));
      pairs.push({ time, peer });
    }
    // The first launch of each makes its profile.
    return { first: pairs[0]?.time ?? Number.NaN, later: pairs.slice(1) };
  }),
);

export const rows: Row[] = [
  {
    name: 'start: to a usable home screen, against an empty Electron window',
    unit: 'ms',
    target: atMostTimesPeer(2),
    async measure() {
      const { first, later } = await launches();
      const ours = median(later.map(({ time }) => time));
      const peer = median(later.map((pair) => pair.peer.time));
      return { ours, peer, notes: { ratio: ours / peer, 'with a new profile': first } };
    },
  },
  {
    name: 'start: memory in play, against an empty Electron window',
    unit: 'MB',
    target: atMostTimesPeer(1.5),
    async measure() {
      const { resident, proportional } = (await session()).memory;
      const empty = (await launches()).later.map(({ peer }) => peer);
      const peer = median(empty.map((each) => each.resident));
      const shared = proportional / median(empty.map((each) => each.proportional));
      const notes = {
        ratio: resident / peer,
        ...(shared > 0 && { 'ratio by proportional set size': shared }),
      };
      return { ours: resident, peer, notes };
    },
  },
];
