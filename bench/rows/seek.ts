import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { boardAtRest, boxOf } from '../../e2e/support/board.ts';
import { DATABASE_FILE } from '../../main/store/store.ts';
import { builtApp, withElectron } from '../desktop/launch.ts';
import { session } from '../desktop/session.ts';
import { watchDrawing } from '../desktop/table.ts';
import { inNewFolder } from '../games.ts';
import { saveLongGame } from '../long-game.ts';
import { atMostTimesPeer, check, type Row } from '../row.ts';
import { median, percentile } from '../timing.ts';

const STEPS = 1000;
const SEEKS = 60;
/** Successive multiples of this land far from one another, and cover the slider evenly. */
const GOLDEN_SHARE = 0.618;

/** From each press on the slider to the end of the first frame that draws the board at the new step. */
async function timeSeeks(page: Page): Promise<number[]> {
  const times = await page.evaluateHandle(() => {
    const found: number[] = [];
    const step = (): string | undefined =>
      document.querySelector<HTMLElement>('[data-replay-step]')?.dataset.replayStep;
    let press: { at: number; step: string | undefined } | null = null;
    const onPress = ({ timeStamp }: Event): void => {
      press = { at: timeStamp, step: step() };
    };
    addEventListener('pointerdown', onPress, true);
    window.onBoardDrawn = () => {
      if (!press || press.step === step()) return;
      const { at } = press;
      press = null;
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => found.push(performance.now() - at);
      port2.postMessage(null);
    };
    return found;
  });
  const { x, y, width, height } = await boxOf(page.getByRole('slider'));
  for (let seek = 1; seek <= SEEKS; seek++) {
    await page.mouse.click(x + width * (0.02 + ((seek * GOLDEN_SHARE) % 1) * 0.96), y + height / 2);
    await page.waitForFunction(([found, count]) => found.length >= count, [times, seek] as const);
    await boardAtRest(page);
  }
  const seeks = await times.jsonValue();
  check(seeks.length === SEEKS, `${seeks.length} of ${SEEKS} seeks were seen to be drawn.`);
  return seeks;
}

function seekAbout(): Promise<number[]> {
  return inNewFolder((profile) => {
    saveLongGame(join(profile, DATABASE_FILE), STEPS);
    return withElectron({ app: builtApp(), profile }, async ({ page }) => {
      await page.emulateMedia({ reducedMotion: 'reduce' });
      await page.locator('[data-entry="saves"]').click();
      await page.locator('[data-replay]').click();
      await boardAtRest(page);
      await watchDrawing(page);
      return timeSeeks(page);
    });
  });
}

export const rows: Row[] = [
  {
    name: 'seek: a jump in the replay of a 1,000-step game against a click in play, medians',
    unit: 'ms',
    target: atMostTimesPeer(2),
    async measure() {
      const { clicks } = await session();
      const seeks = await seekAbout();
      const notes = {
        '95th percentile': percentile(seeks, 0.95),
        'that of a click': percentile(clicks, 0.95),
      };
      return { ours: median(seeks), peer: median(clicks), notes };
    },
  },
];
