import { fullMap } from '../shared/dungeon/authoring/editor/testing/full-map.ts';
import { expect, test } from './support/app.ts';
import { dropFile, fileOf, saveAs } from './support/files.ts';
import { screenFaults } from './support/screen-faults.ts';

test('a long export shows its progress in its dialog, can be stopped, and leaves the next one working', async ({
  launch,
}) => {
  const app = await launch();
  const { page } = app;
  const dialog = page.getByRole('dialog');
  await page.locator('[data-entry="library"]').click();
  await dropFile(page, fileOf('vast.json', fullMap(160)));
  await expect(dialog).toContainText('Added to your library');
  await dialog.getByRole('button', { name: 'Close' }).click();
  await page.locator('.work-panel').getByRole('button', { name: 'Export' }).click();

  await page.locator('.publish [data-format="booklet"]').click();
  await expect(dialog.getByRole('progressbar', { name: 'Writing the file…' })).toHaveAttribute(
    'value',
    /^0\./,
  );
  expect(await screenFaults(page)).toEqual([]);
  await dialog.getByRole('button', { name: 'Stop' }).click();
  await expect(page.locator('[data-job], .toast')).toHaveCount(0);
  await saveAs(app, 'bundle', 'vast.oubliette');
});
