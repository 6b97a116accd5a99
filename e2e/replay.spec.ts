import { pathToFileURL } from 'node:url';
import { expect, test } from './support/app.ts';
import { attackOldBones, figure, openArena } from './support/arena.ts';
import { click, exportTo, winByRuling } from './support/campaign.ts';
import { screenFaults } from './support/screen-faults.ts';
import { press, screen } from './support/screens.ts';

test('a finished game lifts its curtain, is replayed, kept as a page, and played on from its start', async ({
  launch,
}, testInfo) => {
  const app = await openArena(launch);
  const { page } = app;
  await attackOldBones(page);
  while (await page.locator('[data-question]').isVisible())
    await press(page, '[data-question] [data-command] >> nth=0');
  await winByRuling(page);
  await click(page, '[data-replay]');
  const replay = page.locator('.replay');
  const ogre = replay.locator('[data-figure][aria-label^="Ogre"]');
  await expect(replay).toContainText('Never seen: Crypt.');
  await expect(ogre).toHaveCount(1);
  expect(await screenFaults(page)).toEqual([]);

  await replay.locator('[data-value="heroes"]').click();
  await expect(ogre).toHaveCount(0);
  await replay.getByRole('slider').press('Home');
  await expect(replay.locator('[data-replay-step]')).toHaveAttribute('data-replay-step', '0');
  await replay.locator('[data-replay-next]').dblclick();
  await expect(replay.locator('.replay-lines')).toContainText('Mordrog declares Battle');

  const path = testInfo.outputPath('night.html');
  await click(page, '[data-keepsake]');
  await expect(page.getByText('spoil this scenario')).toBeVisible();
  await exportTo(app, '[data-keepsake-format="html"]', path);
  await page.keyboard.press('Escape');
  await click(page, '[data-play-on]');
  await expect(screen(page, 'play')).toBeVisible();
  await expect(figure(page, 'Old Bones')).toHaveAttribute('aria-label', /68/);

  // Any browser would do, and a bare window of Electron is the one at hand.
  const opening = app.electron.waitForEvent('window');
  await app.electron.evaluate(({ BrowserWindow }, address) => {
    void new BrowserWindow({ webPreferences: { partition: 'keepsake' } }).loadURL(address);
  }, pathToFileURL(path).href);
  const keepsake = await opening;
  await expect(keepsake.getByRole('heading', { name: 'The arena' })).toBeVisible();
  await expect(keepsake.locator('#caption')).toHaveText('Round 1');
  await expect(keepsake.locator('[data-token]:visible')).toHaveCount(4);
});
