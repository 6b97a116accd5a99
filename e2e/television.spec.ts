import { expect, test } from './support/app.ts';
import { ARENA, clickOn, figure, writeScenario } from './support/arena.ts';
import { board, boxOf } from './support/board.ts';
import { screenFaults } from './support/screen-faults.ts';
import { press, startGame, step } from './support/screens.ts';

test('the television shows the board, the turn, the dice and life, and comes to rest after a blow', async ({
  launch,
}) => {
  const app = await launch({ size: { width: 1920, height: 1080 }, language: 'fr' });
  const { page } = app;
  await startGame(page, { file: writeScenario(app, JSON.stringify(ARENA)) });
  await press(page, '[data-command="activate"][data-figure-id="mordrog"]');
  await press(page, '[data-action="battle"]');
  await page.locator('[data-game-menu]').click();
  await page.locator('[data-entry="television"]').click();

  await expect(page.locator('.tv-turn')).toContainText('Mordrog');
  await expect(page.locator('[data-plate="mordrog"] [data-stat="life"] b')).toHaveText('16');
  await expect(page.locator('[data-chronicle]')).toBeHidden();
  expect((await boxOf(board(page))).width).toBe(1920);

  await step(page, () => clickOn(page, figure(page, 'Old Bones')));
  expect((await boxOf(page.locator('.tv-roll .die').first())).width).toBeGreaterThan(80);
  await expect(board(page)).toHaveAttribute('data-lingering', 'false', { timeout: 30_000 });
  expect(await screenFaults(page)).toEqual([]);

  await page.reload();
  await page.locator('.tv [data-game-menu]').click();
  await page.locator('[data-entry="television"]').click();
  await expect(page.locator('[data-chronicle]')).toBeVisible();
});
