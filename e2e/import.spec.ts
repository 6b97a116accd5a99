import type { Page } from '@playwright/test';
import { MANOR_FLOOR, twoScenes } from '../main/features/dungeon/import/testing/foundry-scenes.ts';
import { CRYPT_FLOOR, picture, tmx, uvtt } from '../main/features/dungeon/import/testing/maps.ts';
import { expect, test } from './support/app.ts';
import { dropFile, fileOf } from './support/files.ts';
import { screenFaults } from './support/screen-faults.ts';
import { dismissStories, screen } from './support/screens.ts';

type Spot = [x: number, y: number];

/** Picks a tool, and drags it between two points given in the map's squares. */
async function paint(page: Page, tool: string, from: Spot, to = from): Promise<void> {
  await page.locator(`.import-tools [data-value="${tool}"]`).click();
  const canvas = page.locator('.import-map canvas');
  const [left, top, pixels] = (await canvas.getAttribute('data-view')).split(',').map(Number);
  const box = await canvas.boundingBox();
  const onScreen = ([x, y]: Spot): Spot => [box.x + (x - left) * pixels, box.y + (y - top) * pixels];
  await page.mouse.move(...onScreen(from));
  await page.mouse.down();
  await page.mouse.move(...onScreen(to));
  await page.mouse.up();
}

test('a dropped Universal VTT is corrected on its preview, stocked and played', async ({ launch }) => {
  const { page } = await launch();
  const counts = page.locator('[data-counts]');
  const file = fileOf('old_crypt.dd2vtt', uvtt());
  await dropFile(page, file);
  await expect(counts).toHaveText(`${CRYPT_FLOOR} squares · 4 tiles · 3 doors · 0 secret doors`);
  await expect(page.locator('.import-notes')).toContainText('1 opening is not marked as closed');

  await page.getByRole('switch', { name: 'Unclosed openings are windows' }).click();
  await expect(page.locator('.import-loss')).toContainText('1 area (9 squares) cannot be reached');
  expect(await screenFaults(page)).toEqual([]);
  await page.getByRole('button', { name: 'Undo' }).click();
  await paint(page, 'secret', [2.5, 4.05]);
  await paint(page, 'rock', [1.5, 7.5], [3.5, 7.5]);
  await paint(page, 'start', [1.5, 2.5]);
  const corrected = `${CRYPT_FLOOR - 3} squares · 4 tiles · 2 doors · 1 secret door`;
  await expect(counts).toHaveText(corrected);

  // The corrections outlast leaving the preview, another map and a reload.
  await page.getByRole('button', { name: 'Library', exact: true }).click();
  await page.locator('[data-resume-import]').click();
  await expect(counts).toHaveText(corrected);
  await dropFile(page, fileOf('other.tmx', tmx('csv')));
  await expect(counts).toContainText(`${CRYPT_FLOOR} squares`);
  await page.reload();
  await expect(counts).toContainText(`${CRYPT_FLOOR} squares`);
  await page.locator('[data-back]').click();
  await dropFile(page, file);
  await expect(counts).toHaveText(corrected);
  await expect(page.locator('[data-resumed]')).toBeVisible();

  await page.getByRole('switch', { name: 'Stock it' }).click();
  await expect(page.getByLabel('Seed')).toBeVisible();
  expect(await screenFaults(page)).toEqual([]);

  await page.locator('[data-play]').click();
  await expect(page.locator('[data-scenario="imported-old-crypt"]')).toHaveAttribute('aria-pressed', 'true');
  await page.locator('[data-next]').click();
  await page.locator('[data-ready-party="2"]').click();
  await page.locator('[data-begin]').click();
  await dismissStories(page);
  await expect(screen(page, 'play')).toContainText('Old crypt');
});

test('in French, a Tiled layer gets another role, and a picture’s grid is lined up and goes to the editor @journey', async ({
  launch,
}) => {
  const { page } = await launch({ language: 'fr' });
  const counts = page.locator('[data-counts]');
  await dropFile(page, fileOf('crypte.tmx', tmx('zstd')));
  await expect(counts).toContainText(`${CRYPT_FLOOR} cases`);
  await page.getByLabel('Walls').selectOption('Rien');
  await expect(counts).toContainText(`${13 * 9} cases`);
  expect(await screenFaults(page)).toEqual([]);

  await dropFile(page, fileOf('plan.jpg', picture(40, [0, 0], 'jpeg')));
  const cellPixels = page.getByLabel('Pixels par case');
  await expect(cellPixels).toHaveValue('40');
  await page.getByLabel('Cases en largeur').fill('26');
  await expect(counts).toContainText(`${4 * CRYPT_FLOOR} cases`);
  await paint(page, 'grid', [2, 2], [8, 8]);
  await expect(counts).toContainText(`${CRYPT_FLOOR} cases`);
  expect(await screenFaults(page)).toEqual([]);

  await page.getByRole('button', { name: 'Ouvrir dans l’éditeur' }).dblclick();
  await expect(page.locator('[data-screen="workshop"] h1')).toHaveText('Plan');
  await page.locator('[data-close-draft]').click();
  await expect(page.locator('[data-draft]')).toHaveCount(1);
});

test('a Foundry pack is dropped with a picture, and each scene keeps its own picture and corrections @journey', async ({
  launch,
}) => {
  const { page } = await launch();
  const counts = page.locator('[data-counts]');
  const choosePicture = page.getByRole('button', { name: 'Choose its picture' });
  const changePicture = page.getByRole('button', { name: 'Change the picture' });
  const scene = page.getByRole('combobox', { name: 'Scene' });
  await dropFile(page, fileOf('manor.png', picture()), fileOf('scenes.db', twoScenes()));
  await expect(changePicture).toBeVisible();
  await expect(counts).toHaveText(`${MANOR_FLOOR} squares · 4 tiles · 2 doors · 1 secret door`);
  await expect(page.locator('.import-notes')).toContainText('1 door is locked');
  await paint(page, 'rock', [9.5, 1.5]);
  await expect(counts).toContainText(`${MANOR_FLOOR - 1} squares`);
  expect(await screenFaults(page)).toEqual([]);

  await scene.selectOption('Cellar');
  await expect(counts).toContainText('16 squares');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), choosePicture.click()]);
  await chooser.setFiles(fileOf('wide.jpg', picture(40, [200, 0], 'jpeg')));
  await expect(page.locator('.import-notes')).toContainText('was stretched to fit');

  await scene.selectOption('Manor');
  await expect(counts).toContainText(`${MANOR_FLOOR - 1} squares`);
  await expect(changePicture).toBeVisible();
  await page.locator('[data-play]').click();
  await page.locator('[data-next]').click();
  await page.locator('[data-ready-party="2"]').click();
  await page.locator('[data-begin]').click();
  await dismissStories(page);
  await expect(screen(page, 'play')).toContainText('Manor');
});
