import { expect, test } from './support/app.ts';
import { boardAtRest, clickOnBoard, hoverOnBoard } from './support/board.ts';
import { activateFirstHero, offerAt, startTwoRooms } from './support/board-scenario.ts';
import { press, step } from './support/screens.ts';

const zone = (en: string, theme: string) => ({ name: { en }, theme });

/** The first hero stands at 0,0, three spaces from the east zone. A hell hound and a manticore are in sight. */
const MEADOW = {
  outdoor: true,
  feats: false,
  floor: [...new Array(6).fill('aaaaaabbbbbb'), ...new Array(6).fill('cccccc')],
  terrain: ['T', '', '', '', '....%%', '....%'],
  tiles: { a: zone('Meadow', 'meadow'), b: zone('Wood', 'forest'), c: zone('Fen', 'marsh') },
  start: [
    [3, 2],
    [3, 1],
    [4, 1],
    [4, 2],
  ],
  walls: [],
  doors: [],
  monsters: [
    { kind: 'hellHound', at: [1, 1] },
    { kind: 'manticore', at: [0, 4] },
  ],
};

test('before anything is done, the board says which move reveals a zone and whom a breath will strike', async ({
  launch,
}) => {
  const { page } = await launch();
  const tip = page.getByRole('tooltip');
  await startTwoRooms(page, MEADOW);
  await expect(page.locator('[data-feature="zone"]')).toHaveCount(2);
  await expect(page.locator('[data-soaring="true"]')).toHaveAttribute('aria-label', /^Manticore.*Soaring/);

  await activateFirstHero(page);
  await hoverOnBoard(page, offerAt(page, 'move', 1, 0));
  await expect(tip).toContainText('1 movement');
  await expect(tip).not.toContainText('reveals');
  await hoverOnBoard(page, offerAt(page, 'move', 2, 0));
  await expect(tip).toContainText('Ending the move here reveals a zone');
  await page.screenshot({ path: test.info().outputPath('lookout.png') });

  await press(page, '[data-command="endTurn"]');
  await press(page, '[data-command="endTurn"]');
  await step(page, () => clickOnBoard(page, page.getByRole('img', { name: /^Hell hound/ })));
  await boardAtRest(page);
  const breath = page.locator('[data-area="breath"][data-victims*=" "]').first();
  await clickOnBoard(page, breath);
  await expect(page.locator('[data-board-menu]')).toContainText(/Strikes .*Mordrog and Silhouette/);
  await page.locator('[data-board-menu] [data-area="breath"]').first().hover();
  await page.screenshot({ path: test.info().outputPath('breath.png') });
});
