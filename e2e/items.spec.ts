import { expect, test } from './support/app.ts';
import { ARENA, clickSpace, openStill, writeScenario } from './support/arena.ts';
import { screenFaults } from './support/screen-faults.ts';
import { press, startGame, step } from './support/screens.ts';

const VAULT = {
  ...ARENA,
  formatVersion: 2,
  terrain: ['.!!.....', '.!!.....', '........', '........'],
  treasure: [
    { kind: 'item', item: 'icetooth', at: [1, 0] },
    { kind: 'chest', at: [2, 0] },
  ],
  monsters: [{ kind: 'skeleton', at: [4, 3], boss: 'dummy' }],
};

test('a hero crosses corrupted ground to a chest of the box’s treasures', async ({ launch }) => {
  const app = await openStill(launch);
  const { page } = app;
  const look = async (name: string): Promise<void> => {
    await page.screenshot({ path: test.info().outputPath(`${name}.png`) });
    expect.soft(await screenFaults(page), name).toEqual([]);
  };
  await startGame(page, { file: writeScenario(app, JSON.stringify(VAULT)), toggle: ['boxTreasures'] });
  await press(page, '[data-command="activate"][data-figure-id="mordrog"]');
  await press(page, '[data-action="run"]');
  await step(page, () => clickSpace(page, 1, 0));
  await expect(page.locator('.chronicle')).toContainText('Icetooth');
  await look('relic');
  while (await page.locator('[data-question]').isVisible()) await press(page, '[data-command="choose"]');
  await clickSpace(page, 2, 0);
  await step(page, () => page.locator('[data-board-menu]').getByText('Open the chest').click());
  await expect(page.locator('[data-question]')).toBeVisible();
  await look('treasure');
  while (await page.locator('[data-question]').isVisible()) await press(page, '[data-command="choose"]');
  await page.locator('[data-hero="mordrog"] [data-sheet]').click();
  await look('sheet');
});
