import type { Page } from '@playwright/test';
import { LANGUAGES } from '../shared/core/text.ts';
import { expect, test } from './support/app.ts';
import { ARENA, openStill, writeScenario } from './support/arena.ts';
import { screenFaults } from './support/screen-faults.ts';
import {
  addScenarioFile,
  dismissStories,
  leaveTable,
  lowerCurtain,
  press,
  revisionOf,
  screen,
} from './support/screens.ts';

const NOTHING_PENDING = { en: /nothing is pending/i, fr: /rien n’est en attente/i };

const click = (page: Page, selector: string): Promise<void> => page.locator(selector).first().click();

for (const language of LANGUAGES) {
  test(`every screen, and a refusal, fits 1280×720 in ${language} @journey`, async ({ launch }, testInfo) => {
    const { page } = await openStill(launch, { language });

    async function look(name: string, shown: string): Promise<void> {
      await expect(page.locator(shown).first()).toBeVisible();
      await page.evaluate(() => document.fonts.ready);
      await page.screenshot({ path: testInfo.outputPath(`${name}.png`) });
      expect.soft(await screenFaults(page), name).toEqual([]);
    }

    await look('home', '[data-entry="tutorial"]');
    await expect(page.locator('html')).toHaveAttribute('lang', language);
    await click(page, '[data-entry="saves"]');
    await look('no-saves', '.no-saves');
    await click(page, '.no-saves .button');
    await click(page, '[data-player="overlord"] [data-value="hard"]');
    await look('new-game', '[data-scenario]');
    await click(page, '[data-player="overlord"] [data-value="person"]');
    await click(page, '[data-scenario="drowned-bell"]');
    await click(page, '[data-own-packs]');
    await look('packs', '[data-add-pack]');
    await page.keyboard.press('Escape');
    await click(page, '[data-next]');
    await click(page, '[data-ready-party="4"]');
    await look('party', '[data-recruit]');
    await click(page, '[data-value="shop"]');
    await look('shop', '.wares');
    await click(page, '[data-begin]');
    await look('story', '.story');
    await dismissStories(page);

    await press(page, '[data-command="activate"]');
    await look('play', '[data-command="declare"]');
    await click(page, '[data-group="order"]');
    await look('orders', '[data-order="guard"]');
    await press(page, '[data-order="guard"]');
    await click(page, '[data-sheet]');
    await look('sheet', '.hero-sheet');
    await page.keyboard.press('Escape');

    await click(page, '[data-curtain]');
    await look('curtain', '.curtain');
    await click(page, '[data-confirm]');
    await look('briefing', '[data-briefing]');
    await lowerCurtain(page);
    await click(page, '[data-threat]');
    await look('rules', '[data-rule][aria-current="true"]');
    await page.keyboard.press('Escape');

    await click(page, '[data-referee]');
    await look('referee', '[data-stepper="life"]');
    await click(page, '[data-value="game"]');
    const revision = await revisionOf(page);
    await click(page, '[data-tool="cancelPending"]');
    await look('refusal', '[data-refusal]');
    await expect(page.getByRole('alert')).toContainText(NOTHING_PENDING[language]);
    expect(await revisionOf(page)).toBe(revision);
    await press(page, '[data-tool="win-heroes"]');
    await look('result', '[data-screen="result"][data-winner="heroes"]');
    await click(page, '[data-home]');
    await click(page, '[data-entry="saves"]');
    await look('saves', '.save');
  });
}

test('the shop keeps to 300 coins, and says why in each language', async ({ launch }) => {
  const { page, electron } = await openStill(launch);
  await click(page, '[data-entry="new-game"]');
  await click(page, '[data-scenario="tutorial"]');
  await click(page, '[data-next]');
  await expect(page.locator('[data-begin]')).toBeDisabled();
  await click(page, '[data-ready-party="2"]');
  await page.getByTitle('Shop for Mordrog').click();
  await page.getByRole('button', { name: 'Return all' }).click();
  await click(page, '[data-item="immolation"] .buy');
  await click(page, '[data-item="sword"] .buy');
  await expect(page.locator('.purse')).toHaveText('25 of 300 coins left');

  const tooDear = page.locator('[data-item="axe"] .buy');
  await expect(tooDear).toHaveAttribute('aria-disabled', 'true');
  await tooDear.press('Enter');
  await expect(page.getByRole('alert')).toContainText(/Axe.*100/);
  await electron.evaluate(({ Menu }) => Menu.getApplicationMenu()?.getMenuItemById('settings')?.click());
  await page.getByRole('radio', { name: 'Français' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Fermer' }).click();
  await tooDear.press('Enter');
  await expect(page.getByRole('alert')).toContainText(/Hache.*100/);

  await click(page, '[data-begin]');
  await dismissStories(page);
  await click(page, '[data-hero="mordrog"] [data-sheet]');
  await expect(page.locator('[data-shelf="equipped"] h4')).toHaveText(['Immolation']);
  await expect(page.locator('[data-shelf="pack"] h4')).toHaveText(['Épée']);
  await expect(page.locator('.hero-sheet [data-stat="coins"] b')).toHaveText('25');
});

test('a broken scenario file is refused with its place and cause, and can be added once mended @journey', async ({
  launch,
}) => {
  const app = await openStill(launch);
  const { page } = app;
  await click(page, '[data-entry="new-game"]');
  const misspelt = JSON.stringify(ARENA, null, 2).replace('"ogre"', '"orge"');
  const line = misspelt.split('\n').findIndex((text) => text.includes('"orge"')) + 1;
  await addScenarioFile(page, writeScenario(app, misspelt));
  const problem = page.locator('[data-severity="error"]');
  await expect(problem).toContainText(new RegExp(`line ${line}\\b`, 'i'));
  await expect(problem).toContainText('orge');
  expect(await screenFaults(page)).toEqual([]);
  await page.keyboard.press('Escape');
  await expect(page.locator('[data-scenario="arena"]')).toHaveCount(0);

  const title = '<b>{bold}</b>';
  await addScenarioFile(page, writeScenario(app, JSON.stringify({ ...ARENA, title: { en: title } })));
  await expect(page.locator('[data-scenario="arena"] strong')).toHaveText(title);
});

test('the tutorial starts in one click, can be continued from home, and deleted', async ({ launch }) => {
  const { page } = await openStill(launch);
  await click(page, '[data-entry="tutorial"]');
  await dismissStories(page);
  const firstHint = await page.locator('[data-hint]').innerText();
  await press(page, '[data-command="activate"]');
  await expect(page.locator('[data-hint]')).not.toHaveText(firstHint, { useInnerText: true });

  await leaveTable(page);
  await click(page, '[data-entry="continue"]');
  await expect(page.getByRole('dialog', { name: 'Where you left off' })).toBeVisible();
  await dismissStories(page);
  await expect(screen(page, 'play').locator('[data-active-figure="mordrog"]')).toBeVisible();

  await leaveTable(page);
  await click(page, '[data-entry="saves"]');
  await page.getByRole('button', { name: 'Delete' }).click();
  await click(page, '[data-confirm]');
  await expect(page.locator('.no-saves')).toBeVisible();
});

test('the rules reference finds an ability, and leads from it to its rule @journey', async ({
  launch,
}, testInfo) => {
  const { page, electron } = await openStill(launch, { language: 'fr' });
  await expect(screen(page, 'home')).toBeVisible();
  await electron.evaluate(({ Menu }) => Menu.getApplicationMenu()?.getMenuItemById('rules')?.click());
  await page.getByRole('searchbox').fill('sangsue');
  // The ability, its own rule, and the rule on preventing wounds, whose ruling names it.
  await expect(page.locator('[data-rule], [data-term]')).toHaveCount(3);
  await expect(page.locator('[data-rule="V6.3"]')).toContainText('Sangsue');
  await page.screenshot({ path: testInfo.outputPath('search.png') });
  await page.locator('[data-term="ability.leech"]').getByRole('button', { name: 'V6.8' }).click();
  await expect(page.locator('[data-rule="V6.8"][aria-current="true"]')).toBeInViewport();
  await expect(page.getByRole('searchbox')).toHaveValue('');

  await click(page, '.rules [data-value="relic"]');
  await expect(page.locator('[data-rule]').first()).toHaveAttribute('data-rule', 'R1.1');
  await page.screenshot({ path: testInfo.outputPath('relic.png') });
  expect(await screenFaults(page)).toEqual([]);
});

test('a game above level 1 offers the gear of that level, and takes who plays @journey', async ({
  launch,
}, testInfo) => {
  const { page } = await openStill(launch, { language: 'fr' });
  await click(page, '[data-entry="new-game"]');
  await click(page, '[data-scenario="drowned-bell"]');
  await click(page, '[data-level="6"]');
  await click(page, '[data-player="overlord"] [data-value="easy"]');
  await click(page, '[data-next]');
  for (const hero of ['astarra', 'vyrah', 'redScorpion', 'arvel'])
    await click(page, `.roster [data-hero="${hero}"]`);
  await click(page, '[data-player="vyrah"] [data-value="bot"]');
  await page.screenshot({ path: testInfo.outputPath('roster.png') });
  expect(await screenFaults(page)).toEqual([]);

  await click(page, '[data-value="shop"]');
  const weapon = await page.locator('.wares [data-source="gold"] h4').innerText();
  await page.screenshot({ path: testInfo.outputPath('gear.png') });
  expect(await screenFaults(page)).toEqual([]);
  await click(page, '.gear-choice [data-value="bought"]');
  await expect(page.locator('.purse')).toHaveText('Reste 0 pièces sur 300');
  await click(page, '.gear-choice [data-value="level"]');
  await click(page, '[data-recruit="arvel"] .close-button');

  await click(page, '[data-begin]');
  await dismissStories(page);
  await click(page, '[data-hero="astarra"] [data-sheet]');
  await expect(page.locator('[data-shelf="equipped"] [data-source="gold"] h4')).toHaveText(weapon);
  await page.keyboard.press('Escape');
  // Against the automatic overlord, the referee's tools are off unless asked for.
  await expect(page.locator('[data-referee]')).toHaveCount(0);
});
