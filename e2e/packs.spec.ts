import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, test } from './support/app.ts';
import { openStill } from './support/arena.ts';
import { screenFaults } from './support/screen-faults.ts';
import { dismissStories, leaveTable, press, screen } from './support/screens.ts';

/** The source does not name it, so it is not bundled. */
const RARE_ICON = 'walrus-head';
const ICONS = JSON.parse(readFileSync('node_modules/@iconify-json/game-icons/icons.json', 'utf8')).icons;

const click = (page: Page, selector: string): Promise<void> => page.locator(selector).first().click();

async function addPack(page: Page, path: string, text: string): Promise<void> {
  writeFileSync(path, text);
  const chooser = page.waitForEvent('filechooser');
  await click(page, '[data-add-pack]');
  await (await chooser).setFiles(path);
}

test('a pack is refused, mended and added, its hero is played, and the game outlives the pack @journey', async ({
  launch,
}, testInfo) => {
  const { page, electron, profile } = await openStill(launch);
  const path = join(profile, 'ours.pack.json');
  const row = page.locator('[data-pack="our-box"]');
  const card = page.locator('.roster [data-hero="ysolde"]');
  await click(page, '[data-entry="new-game"]');
  await click(page, '[data-scenario="tutorial"]');
  await click(page, '[data-own-packs]');

  await electron.evaluate(({ session }, target) => {
    session.defaultSession.once('will-download', (_event, item) => item.setSavePath(target));
  }, path);
  await page.getByRole('button', { name: 'Save an example' }).click();
  await expect.poll(() => existsSync(path) && readFileSync(path, 'utf8')).toMatch(/^}$/m);
  const pack = readFileSync(path, 'utf8').replace('nun-face', RARE_ICON);

  const misspelt = pack.replace('"pierce"', '"peirce"');
  const line = misspelt.split('\n').findIndex((text) => text.includes('"peirce"')) + 1;
  await addPack(page, path, misspelt);
  await expect(page.locator('[data-severity="error"]')).toHaveText(
    new RegExp(`Line ${line}, .*heroes.ysolde.abilities.peirce.*Did you mean “pierce”`),
  );
  await expect(row).toHaveCount(0);
  await page.screenshot({ path: testInfo.outputPath('refused.png') });
  expect(await screenFaults(page)).toEqual([]);

  await page.keyboard.press('Escape');
  await addPack(page, path, pack);
  await expect(page.locator('.library-dialog:not(.problems)')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(row).toContainText('2 heroes · 2 monsters · 2 items · 1 feat');
  await expect(page.locator('[data-severity]')).toHaveCount(0);
  await page.screenshot({ path: testInfo.outputPath('added.png') });
  await page.keyboard.press('Escape');

  await click(page, '[data-next]');
  await expect(card.locator('.portrait path')).toHaveAttribute(
    'd',
    ICONS[RARE_ICON].body.match(/ d="([^"]+)"/)[1],
  );
  await card.click();
  await click(page, '.roster [data-hero="mordrog"]');
  await click(page, '[data-begin]');
  await dismissStories(page);
  await expect(page.locator('[data-hero="mordrog"]')).toContainText('18/18');
  await press(page, '[data-command="activate"]');
  await expect(page.locator('[data-active-figure="ysolde"]')).toBeVisible();
  await click(page, '[data-group="order"]');
  await press(page, '[data-order="guard"]');
  await page.screenshot({ path: testInfo.outputPath('played.png') });
  await click(page, '[data-hero="ysolde"] [data-sheet]');
  await expect(page.locator('[data-shelf="equipped"] h4')).toHaveText([
    'Handbell',
    'Chain mail',
    'Healing potion',
  ]);
  await page.keyboard.press('Escape');

  await leaveTable(page);
  await click(page, '[data-entry="new-game"]');
  await click(page, '[data-next]');
  await expect(page.locator('[data-recruit]')).toHaveCount(2);
  await click(page, '[data-own-packs]');
  await row.getByRole('switch').click();
  await expect(card).toHaveCount(0);
  await expect(page.locator('[data-recruit]')).toHaveCount(1);
  await row.locator('[data-remove]').click();
  await click(page, '[data-confirm]');
  await expect(row).toHaveCount(0);
  await page.keyboard.press('Escape');

  await click(page, '.page-header .button');
  await click(page, '.page-header .button');
  await click(page, '[data-entry="continue"]');
  await expect(screen(page, 'play').locator('[data-hero="ysolde"]')).toContainText('Ysolde the Bellringer');
});
