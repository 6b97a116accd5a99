import { readFileSync } from 'node:fs';
import { boldHeroes } from './player/heroes.ts';
import { Player } from './player/player.ts';
import { expect, test } from './support/app.ts';
import { click, deal, exportTo, purses, setOut, town, winByRuling } from './support/campaign.ts';
import {
  addItem,
  enterCampaign,
  field,
  goToTown,
  openMuster,
  openSheetOf,
  submitForm,
  writeSheet,
} from './support/paper.ts';
import { screenFaults } from './support/screen-faults.ts';
import { screen } from './support/screens.ts';

test('a level 3 party is entered from paper, printed, and played into chapter 3 @journey', async ({
  launch,
}, testInfo) => {
  const app = await launch();
  const { page } = app;
  await enterCampaign(page, 'borrowed-fire', 3, [
    {
      name: 'Mordrog',
      level: 3,
      coins: '1 250',
      dice: { melee: ['silver'] },
      items: ['miller', 'chain mail'],
    },
    { name: 'Landrec', level: 3, coins: 325, items: ['furnace rune'], fallen: true },
  ]);
  await expect(town(page)).toContainText('Chapter 3 of 6');
  await expect(purses(page)).toHaveText(['1250', '325']);
  await click(page, '[data-go="temple"]');
  await deal(page, '[data-resurrect]');
  await expect(purses(page)).toHaveText(['1250', String(325 - 200 + 200)]);

  const pdf = testInfo.outputPath('heroes.pdf');
  await click(page, '[data-print]');
  await exportTo(app, '[data-save-pdf]', pdf);
  // Two sheets, and a page of cards.
  await expect.poll(() => readFileSync(pdf, 'latin1').match(/\/Type \/Page\n/g)?.length).toBe(3);
  await click(page, '[data-close-print]');

  await setOut(page);
  await expect(screen(page, 'play')).toContainText('Clause Nine');
  await click(page, '[data-hero="mordrog"] button[aria-label]');
  await expect(page.getByRole('dialog').locator('[data-item="millstoneMaul"]')).toBeVisible();
  await expect(page.getByRole('dialog').locator('.traits [data-die="silver"]')).toHaveCount(1);
  await page.keyboard.press('Escape');
  await new Player({ heroes: boldHeroes, lastRound: 2 }).play(page, ({ phase }) => phase === 'overlord');
  await winByRuling(page);
  await click(page, '[data-confirm-result]');
  await expect(town(page)).toContainText('Chapter 4 of 6');
  await expect(purses(page)).toHaveText([String(1250 + 300 + 200), String(325 + 300 + 200)]);

  await click(page, '[data-go="chronicle"]');
  await expect(page.getByText('The party takes up the story at chapter 3.')).toBeVisible();
  await expect(page.getByText('Mordrog joins from a paper sheet, at level 3')).toBeVisible();
  const receipt = page.locator('.halt').last().getByText('Mordrog is paid an advance');
  await expect(receipt).toBeHidden();
  await page.locator('.halt summary').last().click();
  await expect(receipt).toBeVisible();
});

test('in French, an open-ended campaign refuses slips at their fields, and pays a game on cardboard @journey', async ({
  launch,
}) => {
  const { page } = await launch({ language: 'fr' });
  await openMuster(page, 'open-road');
  await click(page, '[data-ready-party="3"]');
  await openSheetOf(page, 'Corbin');
  await writeSheet(page, { level: 3, coins: '12,5', items: ['meunier', 'cotte de mailles'] });
  await writeSheet(page, { level: 2 });
  await click(page, '[data-submit]');
  await expect(field(page, 'coins').getByRole('textbox')).toBeFocused();
  await expect(field(page, 'coins').getByRole('alert')).toContainText('nombre entier');
  await expect(page.locator('[data-carried="millstoneMaul"]').getByRole('alert')).toContainText('niveau 3');
  expect(await screenFaults(page)).toEqual([]);

  // Neither a stray key nor a reload loses what was written.
  await page.keyboard.press('Escape');
  await click(page, '[data-decline]');
  await page.reload();
  await expect(field(page, 'coins').getByRole('textbox')).toHaveValue('12,5');
  await click(page, '[data-carried="millstoneMaul"] [data-value="pack"]');
  await writeSheet(page, { coins: 125 });
  await submitForm(page);
  expect(await screenFaults(page)).toEqual([]);
  await goToTown(page);
  await expect(purses(page)).toHaveText(['400', '400', '400', '125']);

  await click(page, '[data-set-out]');
  await deal(page, '[data-pick="drowned-bell"]');
  await click(page, '[data-cardboard]');
  await field(page, 'piles').locator('[data-value="2"]').click();
  await page.locator('[data-loot="landrec"]').getByRole('switch').click();
  await addItem(page.locator('[data-loot="mordrog"]'), 'hache du four');
  await expect(page.locator('[data-reward]')).toHaveText(['+200', '+200', '0', '+200']);
  expect(await screenFaults(page)).toEqual([]);
  await page.locator('[data-submit]').dblclick();
  await expect(purses(page)).toHaveText(['900', '900', '600', String(125 + 200 + 200 + 200)]);

  await click(page, '[data-member="mordrog"]');
  await click(page, '[data-correct]');
  await writeSheet(page, { coins: 850 });
  await submitForm(page);
  await expect(purses(page).first()).toHaveText('850');
  await click(page, '[data-go="chronicle"]');
  await expect(page.locator('.expedition')).toContainText('sur plateau');
  await expect(page.locator('[data-deeds]')).toContainText(
    'Landrec a mordu la poussière. Mordrog a rapporté',
  );
  await expect(page.getByText('La fiche de Mordrog est corrigée.')).toBeVisible();
  expect(await screenFaults(page)).toEqual([]);
});
