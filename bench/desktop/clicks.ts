import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { JSHandle, Page } from '@playwright/test';
import { inNewFolder } from '../games.ts';
import { check } from '../row.ts';
import { withElectron } from './launch.ts';
import { writeClickApp } from './peers.ts';
import { displayOf } from './table.ts';

export const CANVAS = '.board-surface canvas';
/** The peer's clicks come about as often as the test player's, and never during the last one's frame. */
const PAUSE_MS = 80;

/**
 * From each release of the mouse that makes a step, to the end of the frame that shows it. A canvas changes its
 * `data-drawn` in the first frame that holds a new state with no picture missing.
 */
export function timeClicks(page: Page): Promise<JSHandle<number[]>> {
  return page.locator(CANVAS).evaluateHandle((canvas) => {
    const times: number[] = [];
    let releasedAt: number | null = null;
    const onRelease = ({ timeStamp }: Event): void => {
      releasedAt = timeStamp;
    };
    addEventListener('pointerup', onRelease, true);
    new MutationObserver(() => {
      if (releasedAt === null) return;
      const at = releasedAt;
      releasedAt = null;
      // This task runs once the frame has been laid out, painted and handed to the compositor.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => times.push(performance.now() - at);
      port2.postMessage(null);
    }).observe(canvas, { attributeFilter: ['data-drawn'] });
    return times;
  });
}

/** The same timing of the minimal page, whose canvas has that size and must be drawn by that renderer. */
export function peerClicks(
  count: number,
  canvas: { width: number; height: number },
  renderer: string,
): Promise<number[]> {
  return inNewFolder((folder) => {
    const app = writeClickApp(join(folder, 'app'), canvas);
    return withElectron({ app, profile: join(folder, 'profile') }, async ({ page }) => {
      const clicks = await timeClicks(page);
      check((await displayOf(page)).renderer === renderer, 'The peer has another renderer.');
      for (let click = 1; click <= count; click++) {
        await sleep(PAUSE_MS);
        await page.mouse.click((click * 97) % canvas.width, (click * 61) % canvas.height);
        await page.waitForFunction((drawn) => document.querySelector(drawn), `[data-drawn="${click}"]`);
      }
      await sleep(PAUSE_MS);
      const times = await clicks.jsonValue();
      check(times.length === count, `${times.length} of the peer's ${count} clicks were seen to be drawn.`);
      return times;
    });
  });
}
