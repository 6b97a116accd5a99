import { readFileSync, writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, test } from './support/app.ts';
import {
  click,
  deal,
  exportTo,
  foundCampaign,
  importFile,
  purses,
  setOut,
  town,
  winByRuling,
} from './support/campaign.ts';
import { screenFaults } from './support/screen-faults.ts';
import { dismissStories, screen } from './support/screens.ts';

const held = (page: Page, item: string) => page.locator(`[data-held="${item}"]`);

test('a victory is paid, spent in town and carried into the next scenario', async ({ launch }) => {
  const first = await launch();
  await foundCampaign(first.page, 'borrowed-fire', 2);
  await expect(purses(first.page)).toHaveText(['400', '400']);
  await click(first.page, '[data-building="shop"]');
  await deal(first.page, '[data-item="axe"] .buy');
  await deal(first.page, '[data-item="bow"] .buy');
  await deal(first.page, '[data-item="healingPotion"] .buy');
  // A double click sells one thing, and not the row that takes its place.
  const gear = first.page.locator('[data-held]');
  await expect(gear).toHaveCount(3);
  await gear.first().locator('[data-deed="sell"]').dblclick({ delay: 100 });
  await expect(gear).toHaveCount(2);
  await deal(first.page, '[data-undo]');
  await deal(first.page, '[data-undo]');
  await expect(purses(first.page)).toHaveText(['225', '400']);
  await setOut(first.page);
  await winByRuling(first.page, { firstHeroFalls: true });
  await expect(first.page.locator('[data-reward]')).toHaveText(['0', '+200']);

  // Killed before it is confirmed, the result waits.
  await first.kill();
  const { page } = await launch({ profile: first.profile });
  await dismissStories(page);
  await page.locator('[data-confirm-result]').dblclick();
  await expect(purses(page)).toHaveText(['225', '700']);
  await expect(page.locator('[data-member] [data-level="2"]')).toHaveCount(2);

  // Nobody leaves while Mordrog is dead, and the button says why.
  await click(page, '[data-set-out]');
  await page.locator('[data-begin]').click({ force: true });
  await page.locator('[data-refusal="campaign.fallen"] .rule-link').click();
  await expect(page.getByRole('dialog')).toContainText('V9.8');
  await page.keyboard.press('Escape');
  // A bot would pay the temple on the way out.
  await click(page, '[data-player="mordrog"] [data-value="bot"]');
  await expect(page.locator('[data-begin]')).toHaveAttribute('aria-disabled', 'false');
  await click(page, '[data-player="mordrog"] [data-value="person"]');

  await click(page, '[data-go="temple"]');
  await deal(page, '[data-sell-die="melee"]');
  await deal(page, '[data-resurrect]');
  await expect(purses(page)).toHaveText([String(225 + 250 - 400 + 100), '700']);
  await held(page, 'bow').locator('[data-give]').click();
  await deal(page, '[data-to="silhouette"]');
  await click(page, '[data-member="silhouette"]');
  await expect(held(page, 'bow')).toHaveAttribute('data-equipped', 'true');
  await click(page, '[data-go="yard"]');
  await deal(page, '[data-trait="ranged"] [data-train="black"]');
  await expect(purses(page)).toHaveText(['175', '200']);

  await click(page, '[data-go="chronicle"]');
  await expect(page.locator('.expedition')).toContainText('Victory');
  await expect(page.locator('.halt').last()).toContainText('Mordrog pays 400 coins and comes back to life');

  await setOut(page);
  await expect(screen(page, 'play')).toContainText('Writ, Distraint and Costs');
  await click(page, '[data-hero="silhouette"] button[aria-label]');
  await expect(page.getByRole('dialog').locator('[data-item="bow"]')).toBeVisible();
  await expect(page.getByRole('dialog').locator('.traits [data-die="black"]')).toHaveCount(4);
});

test('killed as a result is confirmed, the app pays it exactly once @journey', async ({ launch }) => {
  const first = await launch();
  await foundCampaign(first.page, 'borrowed-fire', 2);
  await setOut(first.page);
  await winByRuling(first.page);
  await click(first.page, '[data-home]');
  await first.page.getByRole('button', { name: /^Continue .*a result to confirm/ }).click();
  await dismissStories(first.page);
  await click(first.page, '[data-confirm-result]');
  await first.kill();

  // Whichever side of the commit the kill fell, the same way leads to the same purses.
  const { page } = await launch({ profile: first.profile });
  await expect(page.locator('[data-screen]')).toBeVisible();
  if (await screen(page, 'home').isVisible()) {
    await click(page, '[data-entry="saves"]');
    await page.getByRole('button', { name: 'Open' }).click();
  }
  await dismissStories(page);
  await click(page, '[data-confirm-result]');
  await expect(purses(page)).toHaveText(['700', '700']);

  await click(page, '[data-go="chronicle"]');
  await click(page, '[data-review]');
  await dismissStories(page);
  await click(page, '[data-show-board]');
  await expect(page.locator('[data-undo]')).toBeDisabled();

  await click(page, '[data-game-menu]');
  await click(page, '[data-leave]');
  await expect(purses(page)).toHaveCount(2);
  await click(page, '[data-go="yard"]');
  await page.reload();
  await expect(town(page)).toHaveAttribute('data-place', 'yard');
  await click(page, '[data-back]');
  await click(page, '[data-screen="campaigns"] [data-back]');
  await click(page, '[data-entry="continue"]');
  await expect(purses(page)).toHaveText(['700', '700']);
});

test('an epic goes by file to another laptop, in French, where nothing is cut off @journey', async ({
  launch,
}, testInfo) => {
  const file = testInfo.outputPath('moon.oubliette-campaign');
  const home = await launch();
  await foundCampaign(home.page, 'stolen-moon', 4);
  await deal(home.page, '[data-shop-for-all]');
  await setOut(home.page);
  await winByRuling(home.page, { firstHeroFalls: true });
  await click(home.page, '[data-confirm-result]');
  await expect(town(home.page)).toHaveAttribute('data-camping', 'true');
  const coins = await purses(home.page).allTextContents();
  await click(home.page, '[data-back]');
  await exportTo(home, '[data-campaign] [data-export]', file);
  await click(home.page, '[data-campaign] [data-delete]');
  await click(home.page, '[data-confirm]');
  await importFile(home.page, file);
  await expect(home.page.getByRole('dialog')).toContainText('Part of this campaign is already here');
  await click(home.page, '[data-keep-newer]');
  await expect(home.page.locator('[data-campaign]')).toHaveCount(1);
  await home.quit();

  const away = await launch({ language: 'fr' });
  const { page } = away;
  await click(page, '[data-entry="campaign"]');
  const cutOff = testInfo.outputPath('cut.oubliette-campaign');
  writeFileSync(cutOff, readFileSync(file).subarray(0, 2000));
  await importFile(page, cutOff);
  await expect(page.getByRole('dialog')).toContainText('tronquée');
  await page.keyboard.press('Escape');
  await importFile(page, file);
  await expect(page.locator('[data-veteran]')).toHaveCount(4);
  await importFile(page, file);
  await expect(page.locator('[data-affected][data-newer="same"]')).toHaveCount(5);
  expect(await screenFaults(page)).toEqual([]);
  await click(page, '[data-copy]');
  await expect(page.locator('[data-campaign]')).toHaveCount(2);
  await expect(page.locator('[data-campaign]', { hasText: '(copie)' })).toHaveCount(1);
  expect(await screenFaults(page)).toEqual([]);

  // A hero comes back from a file, name and all, after being deleted.
  await click(page, '[data-campaign] [data-delete]');
  await click(page, '[data-confirm]');
  await page.locator('[data-veteran="corbin"]:not(:has([data-trouble]))').click();
  await page.locator('.name-field').fill('Zoé <b>{x}');
  await exportTo(away, '.hero-dialog [data-export]', testInfo.outputPath('corbin.oubliette-hero'));
  await click(page, '.hero-dialog [data-delete]');
  await click(page, '[data-confirm]');
  await expect(page.locator('[data-veteran]')).toHaveCount(7);
  await importFile(page, testInfo.outputPath('corbin.oubliette-hero'));
  await expect(page.locator('[data-veteran]', { hasText: 'Zoé <b>{x}' })).toBeVisible();

  await click(page, '[data-open]');
  await expect(purses(page)).toHaveText(coins);
  await expect(page.locator('[data-go="shop"]')).toBeDisabled();
  await expect(page.locator('[data-unconscious]')).toContainText('Mordrog est à 0 point de vie');
  for (const place of ['yard', 'gate', 'chronicle', 'square']) {
    await click(page, `[data-go="${place}"]`);
    expect(await screenFaults(page), place).toEqual([]);
  }
  await setOut(page);
  await expect(page.locator('[data-hero="mordrog"]')).toContainText('32');
});
