import { expect, test } from './support/app.ts';
import { drawSmallDungeon, expectPlayable, openTab, setTool, stroke, use } from './support/editor.ts';
import { screenFaults } from './support/screen-faults.ts';

test('bots playtest a draft, with progress, a way to stop, and charts @journey', async ({ launch }) => {
  const { page } = await launch();
  await drawSmallDungeon(page);
  await page.getByLabel('And per hero').fill('12');
  await use(page, 'monster');
  await setTool(page, 'beastman');
  for (const row of [3, 4, 6, 7]) await stroke(page, [14, row]);
  await setTool(page, 'sorcerer');
  for (const row of [3, 4, 6, 7]) await stroke(page, [13, row]);
  await expectPlayable(page);
  await openTab(page, 'playtest');
  const panel = page.locator('.playtest');
  const status = panel.getByRole('status');

  await panel.getByRole('radio', { name: '100', exact: true }).click();
  await panel.getByRole('button', { name: 'Run the playtest' }).click();
  await expect(panel.getByRole('progressbar')).not.toHaveAttribute('value', '0');
  await panel.getByRole('button', { name: 'Stop' }).click();
  await expect(status).toHaveText(/Stopped after \d+ of 300 games/);

  await panel.getByRole('radio', { name: '10', exact: true }).click();
  await panel.getByRole('button', { name: 'Run it again' }).click();
  await panel.getByText('30 bot games, at level 1.').waitFor({ timeout: test.info().timeout });
  await expect(panel.locator('.playtest-wins li')).toHaveText([
    /^2 heroes\d+%/,
    /^3 heroes\d+%/,
    /^4 heroes\d+%/,
  ]);
  const counts = await panel.locator('.playtest-count').allTextContents();
  expect(counts.reduce((sum, count) => sum + Number(count), 0)).toBe(30);
  await expect(panel).toContainText(/Heroes fell \d+ times/);
  expect(await screenFaults(page)).toEqual([]);

  await stroke(page, [11, 7]);
  await openTab(page, 'playtest');
  await expect(status).toContainText('The scenario has changed');
});
