import { expect, test } from './support/app.ts';
import { figure, openArena } from './support/arena.ts';
import { boardAtRest } from './support/board.ts';
import { screenFaults } from './support/screen-faults.ts';
import { press, step } from './support/screens.ts';

test('a companion is told whom to go for, and a hint is shown and played', async ({ launch }) => {
  const { page } = await openArena(launch, { botHeroes: ['silhouette'] });
  const told = page.locator('.hero-plate[data-hero="silhouette"] [data-instruct]');
  await told.click();
  await page.screenshot({ path: test.info().outputPath('instructions.png') });
  await step(page, () => page.getByRole('menuitem', { name: 'Go for Beastman' }).click());
  await expect(told).toHaveText(/Going for Beastman/);

  const hint = page.locator('[data-suggestion]');
  await page.locator('[data-game-menu]').click();
  await page.locator('[data-suggest]').click();
  await expect(hint).toHaveAttribute('data-suggestion', 'activate');
  await step(page, () => page.locator('[data-play-hint]').click());
  await page.keyboard.press('h');
  await expect(hint).toContainText(/Attack Old Bones.*The quest needs this monster dead/);
  await boardAtRest(page);
  await page.screenshot({ path: test.info().outputPath('hint.png') });
  expect(await screenFaults(page)).toEqual([]);
  await step(page, () => page.keyboard.press('h'));
  await expect(hint).toHaveCount(0);
  await expect(figure(page, 'Mordrog')).toBeAttached();
});

test('the automatic overlord says what it is up to', async ({ launch }) => {
  const { page } = await openArena(launch, { overlord: 'hard' });
  await press(page, '[data-command="activate"][data-figure-id="mordrog"]');
  await press(page, '[data-command="endTurn"]');
  await page.locator('[data-command="endTurn"]').click();
  await expect(page.locator('[data-intent]')).toContainText(/Mordrog|Silhouette|wherever/);
  await page.screenshot({ path: test.info().outputPath('intent.png') });
});
