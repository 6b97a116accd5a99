import { boldHeroes } from './player/heroes.ts';
import { Player } from './player/player.ts';
import { expect, test } from './support/app.ts';
import { click, exportTo, setOut, town, winByRuling } from './support/campaign.ts';
import { dropFile } from './support/files.ts';
import { enterCampaign } from './support/paper.ts';
import { screenFaults } from './support/screen-faults.ts';
import { press, screen } from './support/screens.ts';
import { copyCard, cropBlueHalf, form, isAllBlue, liveCard, saved } from './support/workshop.ts';

test('a hero made with a portrait and a new power is shared, joins a level 3 party, and plays chapter 3 @journey', async ({
  launch,
}, testInfo) => {
  const maker = await launch();
  await click(maker.page, '[data-entry="workshop"]');
  await copyCard(maker.page, 'heroes', 'mordrog');
  const fields = form(maker.page);
  await fields.getByLabel('Name', { exact: true }).fill('Ysolde <b>');
  await cropBlueHalf(maker.page);
  await fields.getByRole('button', { name: '+ Power' }).click();
  await fields.getByLabel('Name of the power').fill('Bulwark');
  await fields.getByRole('button', { name: '+ Effect that the app applies' }).click();
  await fields.getByLabel('When', { exact: true }).selectOption('used');
  await fields.getByLabel('Which').selectOption('armour');
  await fields.getByLabel('How much').fill('3');
  await fields.locator('[data-powers]').getByLabel('Fatigue').fill('2');
  await expect(liveCard(maker.page)).toContainText(
    'Bulwark. In its turn (2 fatigue): +3 armour for this turn.',
  );
  await saved(maker.page);
  expect(await screenFaults(maker.page)).toEqual([]);
  const file = testInfo.outputPath('ours.pack.json');
  await exportTo(maker, '[data-share]', file);
  await maker.quit();

  const { page } = await launch();
  await expect(screen(page, 'home')).toBeVisible();
  await dropFile(page, file);
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('Escape');
  await enterCampaign(page, 'borrowed-fire', 3, [
    { name: 'Ysolde', level: 3, items: ['chain mail'] },
    { name: 'Landrec', level: 3 },
  ]);
  await setOut(page);
  await expect(screen(page, 'play')).toContainText('Clause Nine');
  const plate = page.locator('[data-hero]', { hasText: 'Ysolde <b>' });
  expect(await isAllBlue(plate.locator('.portrait img'))).toBe(true);
  const armour = plate.locator('[data-stat="armour"] b');
  const before = Number(await armour.textContent());
  await press(page, '.action-bar [data-command="activate"]:has-text("Ysolde")');
  await press(page, '.action-bar button:has-text("Bulwark")');
  await expect(armour).toHaveText(String(before + 3));

  await new Player({ heroes: boldHeroes, lastRound: 3 }).play(page, ({ round }) => round === 2);
  await expect(armour).toHaveText(String(before));
  await winByRuling(page);
  await click(page, '[data-confirm-result]');
  await expect(town(page)).toContainText('Chapter 4 of 6');
});

test('in French, a slip is refused at its field and outlasts a restart, and undo brings back a deleted card', async ({
  launch,
}) => {
  const first = await launch({ language: 'fr' });
  await click(first.page, '[data-entry="workshop"]');
  await copyCard(first.page, 'items', 'sword');
  const odds = first.page.locator('[data-odds] [role="status"]');
  await expect(odds).toContainText('83');
  const asPrinted = await odds.textContent();
  await form(first.page).locator('.dice-picker button').last().click();
  await expect(odds).not.toHaveText(asPrinted ?? '');
  await form(first.page).locator('.dice-picker button').last().click();
  await expect(form(first.page).locator('.dice-picker + [data-fault]')).toContainText('au moins un dé');
  await first.kill();

  const { page } = await launch({ language: 'fr', profile: first.profile });
  await click(page, '[data-entry="workshop"]');
  await click(page, '.workshop-list [data-value="items"]');
  const copy = page.locator('[data-card]', { hasText: '(copie)' });
  await expect(copy).toContainText('Inachevé');
  expect(await screenFaults(page)).toEqual([]);
  await form(page).locator('.dice-picker select').selectOption('yellow');
  await expect(copy).toContainText('Nouveau');

  await click(page, '[data-forget]');
  await expect(copy).toHaveCount(0);
  await page.keyboard.press('Control+Z');
  await saved(page);
  await page.reload();
  await expect(liveCard(page).locator('[data-die]')).toHaveAttribute('data-die', 'yellow');
});
