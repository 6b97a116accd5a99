import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { DIST } from '../scripts/lib/paths.js';
import { expect, test } from './support/app.ts';
import { dropFile, fileOf, saveAs } from './support/files.ts';
import { screenFaults } from './support/screen-faults.ts';
import { screen } from './support/screens.ts';

const BELL = JSON.parse(readFileSync('maps/drowned-bell.scenario.json', 'utf8'));
const MARKUP = '<img src=x onerror=alert(1)> {n}';
const version = (number: string): string =>
  fileOf(`mine-${number}.json`, {
    ...BELL,
    id: 'mine',
    version: number,
    title: { en: MARKUP },
    author: '<b>Eve</b>',
  });

test('the library installs, updates, exports and removes, and a double click opens its file elsewhere @journey', async ({
  launch,
}) => {
  const app = await launch();
  const { page } = app;
  const dialog = page.getByRole('dialog');
  const panel = page.locator('.work-panel');
  await page.locator('[data-entry="library"]').click();
  const chooser = page.waitForEvent('filechooser');
  await page.locator('[data-open]').click();
  await (await chooser).setFiles(version('1.9'));
  await expect(dialog).toContainText('Added to your library');
  await dialog.getByRole('button', { name: 'Close' }).click();
  await expect(panel.getByRole('heading')).toHaveText(MARKUP);
  await expect(panel).toContainText('By <b>Eve</b> · Version 1.9');
  for (const { name } of Object.values(BELL.bosses)) await expect(page.getByText(name.en)).toHaveCount(0);
  expect(await screenFaults(page)).toEqual([`not worded: ${MARKUP}`, `not worded: ${MARKUP}`]);

  await dropFile(
    page,
    fileOf(
      'cut.oubliette',
      readFileSync('main/features/dungeon/import/fixtures/format-1.oubliette').subarray(0, 900),
    ),
  );
  await expect(dialog).toContainText('it was cut off');
  await page.keyboard.press('Escape');
  await dropFile(page, version('1.2'));
  await expect(dialog).toContainText('An older version');
  await dialog.getByRole('button', { name: 'Keep mine' }).click();
  await dropFile(page, version('1.10'));
  await dialog.getByRole('button', { name: 'Update' }).click();
  await dialog.getByRole('button', { name: 'Close' }).click();
  await expect(panel).toContainText('Version 1.10');

  await panel.getByRole('button', { name: 'Export' }).click();
  const bundle = await saveAs(app, 'bundle', 'mine.oubliette');
  expect(readFileSync(await saveAs(app, 'booklet', 'mine.pdf'), 'latin1')).toMatch(/^%PDF/);
  await page.keyboard.press('Escape');
  await panel.getByRole('button', { name: 'Remove' }).click();
  await dialog.getByRole('button', { name: 'Remove' }).click();
  await expect(page.getByText('This shelf is yours')).toBeVisible();
  await app.quit();

  // The system names the file after the app.
  const { page: friend } = await launch({ flags: [DIST, bundle], language: 'fr' });
  await expect(friend.getByRole('dialog')).toContainText('Version 1.10');
  await friend.getByRole('button', { name: 'Jouer', exact: true }).click();
  await expect(friend.locator('[data-scenario="mine"]')).toHaveAttribute('aria-pressed', 'true');
});

test('the File menu opens a bundle, and the library generates a wilderness to play at once', async ({
  launch,
}) => {
  const { electron, page } = await launch({ language: 'fr' });
  await electron.evaluate(({ dialog, Menu }, path) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] });
    Menu.getApplicationMenu().getMenuItemById('openFile').click();
  }, resolve('main/features/dungeon/import/fixtures/format-1.oubliette'));
  await expect(page.getByRole('dialog')).toContainText('The kept crypt');
  await page.keyboard.press('Escape');

  await page.locator('[data-entry="library"]').click();
  await page.locator('[data-generate]').click();
  await page.getByRole('radio', { name: 'Extérieur' }).click();
  await page.getByLabel('Graine').fill('12');
  await page.getByLabel('Cases de côté').fill('24');
  expect(await screenFaults(page)).toEqual([]);
  await page.getByRole('dialog').getByRole('button', { name: 'Jouer' }).click();
  await expect(screen(page, 'new-game').locator('[data-scenario^="wilds-12-24"]')).toHaveAttribute(
    'aria-pressed',
    'true',
  );
});
