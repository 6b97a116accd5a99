import { join } from 'node:path';
import { screen } from '../../e2e/support/screens.ts';
import { once } from '../../shared/core/memo.ts';
import { builtApp, type Running, withElectron } from '../desktop/launch.ts';
import { writeEmptyApp } from '../desktop/peers.ts';
import { memoryOf } from '../desktop/processes.ts';
import { session } from '../desktop/session.ts';
import { inNewFolder } from '../games.ts';
import { atMostTimesPeer, check, type Row } from '../row.ts';
import { median } from '../timing.ts';

const LAUNCHES = 9;
/** The debugger attaches only after this, so that it slows neither start. */
const ALONE_MS = 2000;

/** The first text that the page showed, and how long after the process was spawned. */
async function firstText({ page, spawnedAt }: Running): Promise<{ time: number; isHome: boolean }> {
  const { at, isHome } = await page.evaluate(async () => {
    const [paint] = await new Promise<PerformanceEntry[]>((resolve) => {
      const observer = new PerformanceObserver((list) => resolve(list.getEntries()));
      observer.observe({ type: 'largest-contentful-paint', buffered: true });
    });
    const { startTime, element } = paint as LargestContentfulPaint;
    return {
      at: performance.timeOrigin + startTime,
      isHome: Boolean(element?.closest('[data-screen="home"]')),
    };
  });
  return { time: at - spawnedAt, isHome };
}

/** The home screen shows no text until all of its entries are there. */
async function timeToHome(running: Running): Promise<{ time: number; awake: number }> {
  const { time, isHome } = await firstText(running);
  check(isHome, 'The first text was not on the home screen.');
  await running.page.locator('[data-entry="new-game"]').click();
  await screen(running.page, 'new-game').waitFor();
  const awakeAt = await running.page.evaluate(
    () => performance.timeOrigin + (performance.getEntriesByName('host-awake')[0]?.startTime ?? Number.NaN),
  );
  return { time, awake: awakeAt - running.spawnedAt };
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
      const { time, awake } = await withElectron(ours, timeToHome);
      const peer = await withElectron(empty, async (running) => ({
        time: (await firstText(running)).time,
        ...(await memoryOf(running.browser)),
      }));
      pairs.push({ time, awake, peer });
    }
    // The first launch of each makes its profile.
    return { first: pairs[0]?.time ?? Number.NaN, later: pairs.slice(1) };
  }),
);

export const rows: Row[] = [
  {
    name: 'start: to a usable home screen, against an empty Electron window',
    unit: 'ms',
    target: atMostTimesPeer(1.4),
    async measure() {
      const { first, later } = await launches();
      const ours = median(later.map(({ time }) => time));
      const peer = median(later.map((pair) => pair.peer.time));
      const awake = median(later.map((pair) => pair.awake));
      const notes = {
        ratio: ours / peer,
        'until the rules are loaded too': awake,
        'with a new profile': first,
      };
      return { ours, peer, notes };
    },
  },
  {
    name: 'start: memory in play by proportional set size, against an empty Electron window',
    unit: 'MB',
    target: atMostTimesPeer(1.6),
    async measure() {
      const { resident, proportional } = (await session()).memory;
      check(proportional > 0, 'Only Linux reports a proportional set size.');
      const empty = (await launches()).later.map(({ peer }) => peer);
      const peer = median(empty.map((each) => each.proportional));
      const notes = {
        ratio: proportional / peer,
        'ratio by resident size': resident / median(empty.map((each) => each.resident)),
      };
      return { ours: proportional, peer, notes };
    },
  },
];
