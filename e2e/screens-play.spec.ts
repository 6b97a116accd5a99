import type { Page } from '@playwright/test';
import { expect, type RunningApp, test } from './support/app.ts';
import { ARENA_NOTES, attackOldBones, clickOn, figure, openArena, openStill } from './support/arena.ts';
import { screenFaults } from './support/screen-faults.ts';
import {
  dismissStories,
  lowerCurtain,
  press,
  raiseCurtain,
  revisionOf,
  settle,
  step,
  tableRoot,
} from './support/screens.ts';

const key = (page: Page, name: string): Promise<void> => step(page, () => page.keyboard.press(name));

function menu({ page, electron }: RunningApp, id: 'undo' | 'redo'): Promise<void> {
  return step(page, () =>
    electron.evaluate(({ Menu }, item) => Menu.getApplicationMenu()?.getMenuItemById(item)?.click({}), id),
  );
}

async function pickFace(page: Page, die: number, name: string): Promise<void> {
  await page.locator(`[data-die-index="${die}"]`).getByRole('button', { name, exact: true }).first().click();
}

test('physical dice are clicked in, and a question survives a kill in mid-attack', async ({ launch }) => {
  const app = await openArena(launch, { toggle: ['physicalDice'] });
  const life = Number(await figure(app.page, 'Old Bones').getAttribute('data-life'));
  await attackOldBones(app.page);
  await expect(app.page.locator('[data-command="faces"]')).toBeDisabled();
  await pickFace(app.page, 0, 'Red die: 4 damage');
  await pickFace(app.page, 1, 'Green die: 2 damage, 1 surge');
  for (const die of [2, 3, 4]) await pickFace(app.page, die, 'Black die: blank');
  expect(await screenFaults(app.page)).toEqual([]);
  await press(app.page, '[data-command="faces"]');
  const question = await app.page.locator('[data-topic="spend"]').innerText();
  await app.kill();

  const { page } = await openStill(launch, { profile: app.profile });
  await expect(page.getByRole('dialog', { name: 'Where you left off' })).toContainText('Old Bones');
  await dismissStories(page);
  await expect(page.locator('[data-topic="spend"]')).toHaveText(question, { useInnerText: true });
  await expect(page.locator('[data-dice-tray] .die').first()).toHaveAccessibleName('Red die: 4 damage');
  expect(await screenFaults(page)).toEqual([]);
  await key(page, 'Enter');

  await clickOn(page, figure(page, 'Old Bones'), 'right');
  const armour = Number(await page.locator('.figure-card [data-stat="armour"] b').innerText());
  // 4 and 2 on the dice, and 1 that the axe buys with the surge.
  await expect(figure(page, 'Old Bones')).toHaveAttribute('data-life', String(life - (7 - armour)));
});

test('undoing a roll needs the other side’s consent, and is noted', async ({ launch }) => {
  const { page } = await openArena(launch);
  await attackOldBones(page);
  const revision = await revisionOf(page);
  const dice = page.locator('[data-dice-tray] .die');
  const rolled = await dice.evaluateAll((all) => all.map((die) => die.ariaLabel));
  expect(rolled).toHaveLength(5);

  await page.keyboard.press('Control+z');
  await page.getByRole('button', { name: 'Let it stand' }).click();
  expect(await revisionOf(page)).toBe(revision);

  await page.locator('[data-undo]').click();
  await step(page, () => page.getByRole('button', { name: 'The overlord agrees' }).click());
  await expect(dice).toHaveCount(0);
  await expect(page.getByRole('log')).toContainText('A roll was taken back.');
  await press(page, '[data-redo]');
  expect(await dice.evaluateAll((all) => all.map((die) => die.ariaLabel))).toEqual(rolled);
});

test('every route of input adds, undoes or redoes exactly one step', async ({ launch }) => {
  const app = await openArena(launch);
  const { page } = app;
  const table = (): Promise<string> => page.locator('.side-left, .dock').allInnerTexts().then(String);
  const states = [await table()];
  const gestures = [
    () => key(page, '1'),
    () => press(page, '[data-action="run"]'),
    () => step(page, () => clickOn(page, page.locator('[data-offer="move"][data-x="2"][data-y="1"]'))),
    async () => {
      await page.keyboard.press('ArrowRight');
      await key(page, 'Enter');
    },
    () => key(page, 'Space'),
  ];
  for (const gesture of gestures) {
    await gesture();
    states.push(await table());
  }
  expect(new Set(states).size).toBe(states.length);

  const undoes = [() => key(page, 'Control+z'), () => menu(app, 'undo'), () => press(page, '[data-undo]')];
  for (const [turn, state] of states.slice(0, -1).reverse().entries()) {
    await undoes[turn % undoes.length]?.();
    expect(await table()).toBe(state);
  }
  await expect(page.locator('[data-undo]')).toBeDisabled();

  const redoes = [
    () => key(page, 'Control+Shift+z'),
    () => menu(app, 'redo'),
    () => press(page, '[data-redo]'),
  ];
  for (const [turn, state] of states.slice(1).entries()) {
    await redoes[turn % redoes.length]?.();
    expect(await table()).toBe(state);
  }
  await expect(page.locator('[data-redo]')).toBeDisabled();
});

test('the curtain shows secrets only once confirmed, and leaves none behind', async ({ launch }) => {
  const { page } = await openArena(launch);
  const secrets = new RegExp(`Ogre|Crypt|${ARENA_NOTES}`);
  await page.locator('[data-curtain]').click();
  await expect(page.getByRole('dialog', { name: 'Heroes, look away' })).toBeVisible();
  expect(await page.content()).not.toMatch(secrets);
  await page.keyboard.press('Escape');

  await raiseCurtain(page);
  await expect(page.locator('[data-briefing]')).toContainText(ARENA_NOTES);
  await expect(figure(page, 'Ogre')).toHaveCount(1);
  await expect(page.locator('[data-notice]')).toContainText('It is for the heroes to act.');
  await lowerCurtain(page);
  expect(await page.content()).not.toMatch(secrets);
});

test('a round is played from the panels: a refusal, gear, an order, the monsters and a guard', async ({
  launch,
}) => {
  const { page } = await openArena(launch);
  await key(page, '1');
  await page.locator('[data-hero="mordrog"] [data-sheet]').click();
  await press(page, '[data-item="axe"] [data-command="equip"]');
  await expect(page.locator('[data-shelf="pack"] h4')).toHaveText(['Axe']);
  await press(page, '[data-item="axe"] [data-command="equip"]');
  await press(page, '.guard-modes [data-value="attack"]');
  await page.keyboard.press('Escape');
  await page.locator('[data-group="order"]').click();
  await press(page, '[data-order="guard"]');
  await expect(page.locator('[data-hero="mordrog"]')).toContainText('On guard');

  const revision = await revisionOf(page);
  await page.locator('[data-group="order"]').click();
  await page.locator('[data-order="rest"][aria-disabled="true"]').press('Enter');
  await expect(page.getByRole('alert')).toContainText('Mordrog');
  expect(await revisionOf(page)).toBe(revision);
  await page.getByRole('alert').locator('.rule-link').click();
  await expect(page.locator('[data-rule][aria-current="true"]')).toBeInViewport();
  await page.keyboard.press('Escape');

  await press(page, '[data-command="endTurn"]');
  // The second half of a double click must not end the next hero's turn too.
  const endTurn = page.locator('[data-command="endTurn"]');
  await endTurn.hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await settle(page);
  await expect(page.locator('[data-active-figure="silhouette"]')).toBeVisible();
  await step(page, () => endTurn.click());
  await expect(tableRoot(page)).toHaveAttribute('data-phase', 'overlord');
  await expect(page.locator('[data-monster-list] li')).toHaveCount(2);
  await key(page, 'n');
  await expect(page.locator('[data-monster-list] [aria-current="true"]')).toHaveCount(1);
  expect(await screenFaults(page)).toEqual([]);
  await press(page, '[data-command="endOverlordTurn"]');
  await expect(page.locator('[data-topic="guard"]')).toHaveAttribute('data-side', 'heroes');
  await step(page, () => page.locator('[data-question] [data-choice]').last().click());
  await expect(tableRoot(page)).toHaveAttribute('data-round', '2');
});

test('an aimed attack re-rolls the dice that are picked, and no others', async ({ launch }) => {
  const { page } = await openArena(launch, { toggle: ['physicalDice'] });
  await key(page, '1');
  await page.locator('[data-group="order"]').click();
  await press(page, '[data-order="aim"]');
  await step(page, () => clickOn(page, figure(page, 'Old Bones')));
  await pickFace(page, 0, 'Red die: miss');
  await pickFace(page, 1, 'Green die: 2 damage, 1 surge');
  for (const die of [2, 3, 4]) await pickFace(page, die, 'Black die: blank');
  await key(page, 'Enter');

  const picked = page.locator('[data-question="reroll"] [aria-pressed="true"]');
  await expect(picked.first()).toBeVisible();
  while ((await picked.count()) > 0) await picked.first().click();
  await expect(page.locator('[data-command="reroll"]')).toContainText('Keep the roll');
  await page.locator('[data-die-index="0"]').click();
  expect(await screenFaults(page)).toEqual([]);
  await press(page, '[data-command="reroll"]');
  await expect(page.locator('[data-question="faces"]').getByRole('group')).toHaveAccessibleName('Red die');
});

test('a deed that several actions allow asks for one, and is still one step', async ({ launch }) => {
  const { page } = await openArena(launch);
  await key(page, '1');
  await page.locator('[data-group="drink"]').click();
  await page.locator('[data-command="drink"]').click();
  await press(page, '[data-topic="declare"] [data-action="run"]');
  await expect(page.locator('[data-hero="mordrog"]')).toContainText('Running');
  await expect(page.getByRole('button', { name: 'Healing potion' })).toHaveCount(0);
  await key(page, 'Control+z');
  await expect(page.locator('[data-command="declare"]')).toHaveCount(4);
  await expect(page.getByRole('button', { name: 'Healing potion' })).toHaveCount(1);
});
