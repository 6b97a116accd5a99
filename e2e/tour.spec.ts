import type { Page } from '@playwright/test';
import { expect, test } from './support/app.ts';
import { boardAtRest } from './support/board.ts';
import { click, deal, setOut, town, winByRuling } from './support/campaign.ts';
import { drawSmallDungeon, openTab } from './support/editor.ts';
import { screenFaults } from './support/screen-faults.ts';
import { dismissStories, leaveTable, screen, startGame } from './support/screens.ts';

/** Checks the screen, and leaves its picture among the test's results to be looked at. */
async function look(page: Page, name: string): Promise<void> {
  expect(await screenFaults(page), name).toEqual([]);
  await page.screenshot({ path: test.info().outputPath(`${name}.png`) });
}

async function visit(page: Page, selector: string, screenName: string): Promise<void> {
  await click(page, selector);
  await expect(screen(page, screenName)).toBeVisible();
}

for (const language of ['en', 'fr']) {
  test(`in ${language}, a campaign’s screens neither clip nor trouble axe @journey`, async ({ launch }) => {
    const { page } = await launch({ language });
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await click(page, '[data-entry="campaign"]');
    await page.locator('[data-new-campaign]').waitFor();
    await look(page, 'hall');
    await click(page, '[data-new-campaign]');
    await click(page, '[data-tale="borrowed-fire"]');
    await look(page, 'tales');
    await click(page, '[data-next]');
    await click(page, '[data-ready-party="4"]');
    await look(page, 'muster');
    await visit(page, '[data-begin]', 'town');
    await look(page, 'square');
    await click(page, '[data-go="shop"]');
    await deal(page, '[data-item="axe"] .buy');
    await look(page, 'shop');

    await setOut(page);
    await winByRuling(page, { firstHeroFalls: true });
    await look(page, 'pay-out');
    await click(page, '[data-confirm-result]');
    await expect(town(page)).toBeVisible();
    for (const place of ['square', 'temple', 'tavern']) {
      await click(page, `[data-go="${place}"]`);
      await look(page, `${place}-after`);
    }
  });

  test(`in ${language}, nor do the first screens of the tutorial, an outdoor map, Relic and the editor`, async ({
    launch,
  }) => {
    const { page } = await launch({ language });
    await visit(page, '[data-entry="tutorial"]', 'play');
    await dismissStories(page);
    await boardAtRest(page);
    await look(page, 'tutorial');
    await leaveTable(page);

    await startGame(page, { scenario: 'feather-tithe', heroes: 4 });
    await boardAtRest(page);
    await look(page, 'outdoors');
    await leaveTable(page);

    await click(page, '[data-entry="new-game"]');
    await click(page, '[data-scenario="drowned-bell"]');
    await expect(page.locator('.work-description')).toContainText(/(About|Environ) \d h/);
    await look(page, 'scenarios');
    await page.reload();
    await click(page, '[data-back]');

    await click(page, '[data-entry="relic"]');
    await page.locator('[data-start]').waitFor();
    await look(page, 'relic');
    await page.reload();
    await click(page, '[data-back]');

    await drawSmallDungeon(page);
    for (const tab of ['map', 'quest']) {
      await openTab(page, tab);
      await look(page, `editor-${tab}`);
    }
    // A reload stays in the draft.
    await page.reload();
    await expect(page.locator('[data-value="quest"]')).toBeChecked();
    await click(page, '[data-close-draft]');
    await page.locator('[data-starter="dungeon"]').waitFor();
    await look(page, 'drafts');
  });
}
