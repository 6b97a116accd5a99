import type { Locator, Page } from '@playwright/test';
import { expect, type RunningApp } from './support/app.ts';
import { ARENA, openStill, writeScenario } from './support/arena.ts';
import { boardAtRest, takeOffer } from './support/board.ts';
import { askForSeat, inviteOnLoopback, PHONE, tapTwice, test } from './support/guests.ts';
import { screenFaults } from './support/screen-faults.ts';
import { addScenarioFile, dismissStories, press, step } from './support/screens.ts';

const PACK = 'main/features/dungeon/library/fixtures/format-2.pack.json';

async function look(page: Page, name: string): Promise<void> {
  await page.screenshot({ path: test.info().outputPath(`${name}.png`) });
  expect.soft(await screenFaults(page), name).toEqual([]);
}

async function openRoster(app: RunningApp): Promise<void> {
  const { page } = app;
  await page.locator('[data-entry="new-game"]').click();
  await addScenarioFile(page, writeScenario(app, JSON.stringify(ARENA)));
  await expect(page.locator('[data-scenario="arena"][aria-pressed="true"]')).toBeVisible();
  if (await page.getByRole('dialog').isVisible()) await page.keyboard.press('Escape');
  await page.locator('[data-own-packs]').first().click();
  const chooser = page.waitForEvent('filechooser');
  await page.locator('[data-add-pack]').click();
  await (await chooser).setFiles(PACK);
  await expect(page.locator('[data-pack="kept-powers"]')).toBeVisible();
  while (await page.getByRole('dialog').first().isVisible()) await page.keyboard.press('Escape');
  await page.locator('[data-next]').click();
}

const onRoster = (page: Page, hero?: string): Locator =>
  page.locator(hero ? `.roster [data-hero="${hero}"]` : '.roster [data-hero]');
const choiceAt = (page: Page, x: number, y: number): Locator =>
  page.locator(`[data-offer="choose"][data-x="${x}"][data-y="${y}"]`);

test('heroes are found by filters, and their powers are used by mouse and on a phone @journey', async ({
  launch,
  visit,
}) => {
  const app = await openStill(launch, { language: 'fr' });
  const { page } = app;
  await openRoster(app);

  await test.step('the filters and the search narrow the roster', async () => {
    await expect(onRoster(page)).toHaveCount(49);
    await onRoster(page, 'oneFist').click();
    await look(page, 'roster');
    await page.locator('[data-hero-box]').selectOption('wellOfDarkness');
    await expect(onRoster(page)).toHaveCount(6);
    await page.locator('.hero-attacks [data-value="magic"]').click();
    await onRoster(page).click();
    await page.locator('[data-hero-box]').selectOption('all');
    await page.locator('[data-find-hero]').fill('familier');
    await onRoster(page).click();
    await page.locator('[data-find-hero]').fill('');
    await page.locator('.hero-attacks [data-value="all"]').click();
    await page.locator('[data-hero-box]').selectOption('own');
    await onRoster(page, 'bard').click();
    await page.locator('[data-begin]').click();
    await dismissStories(page);
  });

  await test.step('One Fist strikes with his hook', async () => {
    await press(page, '[data-command="activate"][data-figure-id="oneFist"]');
    await look(page, 'one-fist');
    await press(page, '[data-command="usePower"]');
    await expect(page.locator('.chronicle')).toContainText('utilise Le crochet');
    while (await page.locator('[data-question]').isVisible()) await press(page, '[data-command="choose"]');
    await expect(page.locator('[data-command="usePower"]')).toHaveAttribute('aria-disabled', 'true');
    await press(page, '[data-command="endTurn"]');
  });

  await test.step('Brightblaze moves on the board, and breathes', async () => {
    await press(page, '[data-command="activate"][data-figure-id="challara"]');
    await press(page, '[data-command="endTurn"]');
    await boardAtRest(page);
    await look(page, 'familiar');
    await step(page, () => takeOffer(page, choiceAt(page, 2, 3)));
    await look(page, 'breath');
    await press(page, '[data-command="choose"]');
    await expect(page.locator('.chronicle')).toContainText('utilise Brightblaze');
    while (await page.locator('[data-question]').isVisible()) await press(page, '[data-command="choose"]');
  });

  await test.step('a power that is only text has a tick', async () => {
    await page.locator('[data-hero="bard"] [data-sheet]').click();
    const tick = page.locator('[data-power="card/0"]').getByRole('checkbox');
    await step(page, () => tick.click());
    await expect(tick).toBeChecked();
    await look(page, 'tick');
    await page.keyboard.press('Escape');
  });

  await test.step('Thorn teleports from a phone', async () => {
    await page.locator('[data-screens]').click();
    const guest = await visit(await inviteOnLoopback(page), PHONE);
    const phone = guest.page;
    const tap = (selector: string): Promise<void> => step(phone, () => phone.locator(selector).first().tap());
    await askForSeat(guest, 'Ana', 'thorn');
    await page.locator('[data-guest="Ana"] [data-accept]').click();
    await tap('.action-bar [data-command="activate"]');
    await tap('.action-bar [data-action="run"]');
    await look(phone, 'phone-bar');
    await tap('[data-command="usePower"]');
    await look(phone, 'phone-teleport');
    await step(phone, () => tapTwice(phone, choiceAt(phone, 2, 1)));
    await expect(phone.locator('[data-figure="thorn"]')).toHaveAttribute('data-x', '2');
  });
});
