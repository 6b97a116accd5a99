import type { Locator, Page } from '@playwright/test';
import { expect } from './app.ts';
import { step, tableRoot } from './screens.ts';

/** From the home screen, with each seat played by a person or by the program. */
export async function startRelic(page: Page, seats: ('person' | 'bot')[]): Promise<void> {
  await page.locator('[data-entry="relic"]').click();
  await page.locator(`[data-seats] > .segments [data-value="${seats.length}"]`).click();
  for (const [seat, player] of seats.entries()) {
    await page.locator(`[data-seats] [data-seat="${seat}"] [data-value="${player}"]`).click();
  }
  await page.locator('[data-start]').click();
  await expect(tableRoot(page)).toBeVisible();
}

export async function speedUpBots(page: Page): Promise<void> {
  await page.locator('[data-game-menu]').click();
  await page.locator('[data-entry="settings"]').click();
  await page.locator('.modal .bot-speed [data-value="fast"]').click();
  await page.keyboard.press('Escape');
}

export async function centreOf(mirrored: Locator): Promise<{ x: number; y: number }> {
  const box = await mirrored.boundingBox();
  if (!box) throw new Error('That space is not on the board.');
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export interface Moment {
  /** The key of what this screen is asked, or null once the game is over. */
  asking: string | null;
  revision: string;
  /** Where the first answer is: the guide's, a lit space, or else the question's first button. */
  x: number;
  y: number;
}

/** Waits until this screen is asked something, or shows the result. */
export async function nextMoment(page: Page, after = ''): Promise<Moment> {
  const moment = await page.waitForFunction((answered) => {
    const root = document.querySelector<HTMLElement>('[data-revision]');
    const { asking, revision, pending, screen } = root?.dataset ?? {};
    if (screen === 'result') return { asking: null, revision, x: 0, y: 0 };
    const getUp = document.querySelector('[data-get-up]')?.getBoundingClientRect();
    if (getUp)
      return answered.endsWith('fall')
        ? null
        : { asking: 'fall', revision: `${revision} fall`, x: getUp.x + 9, y: getUp.y + 9 };
    if (!asking || pending === 'true' || revision === answered) return null;
    const answer = [
      '[data-advised="true"]',
      '.relic-mirror [data-lit="true"]',
      '.relic-question [data-offer]',
    ]
      .map((selector) => document.querySelector(selector))
      .find((element) => element !== null);
    const { x, y, width, height } = answer.getBoundingClientRect();
    return { asking, revision, x: x + width / 2, y: y + height / 2 };
  }, after);
  return moment.jsonValue();
}

/** Clicks the first answer to each question, until one that `isReached` accepts or the end of the game. */
export async function playUntil(page: Page, isReached: (asking: string) => boolean): Promise<string[]> {
  const asked: string[] = [];
  for (let moment = await nextMoment(page); moment.asking && !isReached(moment.asking); ) {
    asked.push(moment.asking);
    await page.mouse.click(moment.x, moment.y);
    moment = await nextMoment(page, moment.revision);
  }
  return asked;
}

export const answer = (page: Page, selector: string): Promise<void> =>
  step(page, () => page.locator(`[data-offer]${selector}`).first().click());
