import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { boldHeroes } from '../../e2e/player/heroes.ts';
import { Player } from '../../e2e/player/player.ts';
import { boardAtRest, boxOf } from '../../e2e/support/board.ts';
import { once } from '../../shared/core/memo.ts';
import { openingOf, SHIPPED, setupFor } from '../games.ts';
import { check } from '../row.ts';
import { CANVAS, timeClicks } from './clicks.ts';
import type { Running } from './launch.ts';
import { cpuSecondsOf, memoryOf } from './processes.ts';
import { atTable, displayOf, watchDrawing } from './table.ts';

const STEPS = 120;
const IDLE_MS = 5000;
/** The last click's sound and motion are over by then. */
const SETTLE_MS = 4000;

async function play(page: Page): Promise<number[]> {
  const clicks = await timeClicks(page);
  let steps = 0;
  const player = new Player({ heroes: boldHeroes, lastRound: STEPS, watch: boardAtRest });
  await player.play(page, () => steps++ === STEPS);
  await boardAtRest(page);
  const times = await clicks.jsonValue();
  check(times.length === STEPS, `${times.length} of ${STEPS} steps were seen to be drawn.`);
  return times;
}

async function sitIdle({ page, browser }: Running): Promise<{ frames: number; share: number }> {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await sleep(SETTLE_MS);
  const seen = await page.evaluateHandle(() => {
    const frames = new Set<unknown>();
    window.onBoardDrawn = () => frames.add(document.timeline.currentTime);
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) =>
      request((time) => {
        frames.add(time);
        callback(time);
      });
    return frames;
  });
  const before = await cpuSecondsOf(browser);
  await sleep(IDLE_MS);
  const seconds = (await cpuSecondsOf(browser)) - before;
  const isAnimated = await page.evaluate(() =>
    document.getAnimations().some(({ playState }) => playState === 'running'),
  );
  check(!isAnimated, 'A CSS animation is drawing frames.');
  return { frames: await seen.evaluate(({ size }) => size), share: (seconds * 1000) / IDLE_MS };
}

/** One sitting on the shipped map, by mouse, and then a pause. Several rows report on it. */
export const session = once(() =>
  atTable(openingOf(setupFor(SHIPPED)).state, async (running) => {
    const { page, browser } = running;
    const canvas = await boxOf(page.locator(CANVAS));
    const clicks = await play(page);
    const memory = await memoryOf(browser);
    await watchDrawing(page);
    const idle = await sitIdle(running);
    const idleLater = await sitIdle(running);
    return { clicks, canvas, memory, idle, idleLater, display: await displayOf(page) };
  }),
);
