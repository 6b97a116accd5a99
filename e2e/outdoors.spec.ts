import type { Locator, Page } from '@playwright/test';
import { expect, test } from './support/app.ts';
import { openStill } from './support/arena.ts';
import { boardAtRest, clickOnBoard, hoverOnBoard, takeOffer } from './support/board.ts';
import { screenFaults } from './support/screen-faults.ts';
import { press, startGame, step, tableRoot } from './support/screens.ts';

const offerAt = (page: Page, type: string, x: number, y: number): Locator =>
  page.locator(`[data-offer="${type}"][data-x="${x}"][data-y="${y}"]`);

const monsters = (page: Page): Locator => page.locator('[data-figure][data-side="overlord"]');

/** Passes on every feat, and takes the advised answer to anything else. */
async function answerAll(page: Page): Promise<void> {
  while (await page.locator('[data-question]').isVisible())
    await press(page, '[data-question] [data-command]');
}

test('outdoors: a corner is chosen, one ambush is detected, and another springs', async ({
  launch,
}, testInfo) => {
  const { page } = await openStill(launch, { language: 'fr' });
  async function look(name: string): Promise<void> {
    await boardAtRest(page);
    await page.screenshot({ path: testInfo.outputPath(`${name}.png`) });
    expect.soft(await screenFaults(page), name).toEqual([]);
  }
  await startGame(page, { scenario: 'feather-tithe' });
  const floor = page.locator('[data-floor]');
  const exploredCells = async (): Promise<number> =>
    (await floor.getAttribute('data-cells'))?.split(' ').length ?? 0;
  expect(await exploredCells()).toBe(36);

  await press(page, '[data-command="activate"][data-figure-id="mordrog"]');
  await press(page, '[data-action="run"]');
  const corner = offerAt(page, 'move', 3, -2);
  await expect(corner).toHaveAttribute('data-reveals', 'true');
  await hoverOnBoard(page, corner);
  await look('corner');
  await step(page, () => takeOffer(page, corner));
  await press(page, '[data-command="look"]');
  await expect(page.locator('[data-topic="zone"] [data-command="choose"]')).toHaveText([
    /Au nord/,
    /À l’est/,
  ]);
  await look('which-zone');
  // The compass is in the middle of its zone.
  await step(page, () => clickOnBoard(page, page.locator('[data-feature="zone"][data-x="4"][data-y="-2"]')));
  expect(await exploredCells()).toBe(72);
  await press(page, '[data-command="endTurn"]');

  await page.locator('[data-group="order"]').click();
  await press(page, '[data-order="searchTraps"]');
  await expect(monsters(page)).toHaveCount(0);
  await press(page, '[data-command="endTurn"]');
  await expect(page.locator('[data-topic="ambushFound"]')).toHaveAttribute('data-side', 'heroes');
  await look('detected');
  await step(page, () => takeOffer(page, page.locator('[data-offer="choose"]').last()));
  await expect(monsters(page)).toHaveCount(1);
  await expect(tableRoot(page)).toHaveAttribute('data-waiting-for', 'heroes');

  await press(page, '[data-command="activate"][data-figure-id="mordrog"]');
  await press(page, '[data-action="run"]');
  await step(page, () => takeOffer(page, offerAt(page, 'move', 5, -2)));
  if (await page.locator('[data-topic="feat"]').isVisible()) await press(page, '[data-command="choose"]');
  await expect(page.locator('[data-topic="ambush"]')).toHaveAttribute('data-side', 'overlord');
  await look('sprung');
  await press(page, '[data-command="choose"]');
  await expect(monsters(page)).toHaveCount(2);
  await expect(tableRoot(page)).toHaveAttribute('data-phase', 'heroes');
  await step(page, () =>
    takeOffer(page, page.locator('[data-offer="attack"][data-target="mordrog"]').first()),
  );
  await answerAll(page);
  await press(page, '[data-command="endTurn"]');
  await expect(page.locator('[data-active-figure="mordrog"]')).toBeVisible();
  await expect(page.locator('[data-allowance="movement"]')).not.toHaveAttribute('data-count', '0');
});
