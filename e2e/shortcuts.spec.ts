import type { Page } from '@playwright/test';
import { lookAt } from './player/look.ts';
import { expect, type Launch } from './support/app.ts';
import { ARENA, figure, openStill, writeScenario } from './support/arena.ts';
import { bringIntoView, clickOnBoard, hoverOnBoard } from './support/board.ts';
import { askForSeat, inviteOnLoopback, PHONE, tapTwice, test } from './support/guests.ts';
import { screenFaults } from './support/screen-faults.ts';
import { type GameChoice, press, startGame, step, tableRoot, undo } from './support/screens.ts';
import { roundOf, setBotSpeed, watchBots } from './support/turns.ts';

/** The heroes start at the west end of a long hall. Mordrog, the slower of two, runs 6 spaces a round. */
const hallWith = (monsters: object[]) => ({
  ...ARENA,
  floor: new Array(4).fill('a'.repeat(44)),
  tiles: { a: ARENA.tiles.a },
  walls: [],
  doors: [],
  treasure: [],
  monsters: [{ kind: 'skeleton', at: [43, 0], boss: 'dummy' }, ...monsters],
});

async function openHall(launch: Launch, monsters: object[], choice: GameChoice = {}): Promise<Page> {
  const app = await openStill(launch);
  await startGame(app.page, { ...choice, file: writeScenario(app, JSON.stringify(hallWith(monsters))) });
  return app.page;
}

const key = (page: Page, name: string): Promise<void> => step(page, () => page.keyboard.press(name));

async function columnsOf(page: Page, side: string): Promise<number[]> {
  const { figures } = await lookAt(page);
  return figures.filter((each) => each.side === side).map(({ cell }) => Number.parseInt(cell, 10));
}

test('one click marches the party past the automatic overlord’s turns, and one undo takes it all back', async ({
  launch,
}) => {
  const page = await openHall(launch, [], { overlord: 'normal' });
  await setBotSpeed(page, 'fast');
  const start = await lookAt(page);
  await hoverOnBoard(page, '12,0');
  await expect(page.locator('.board-tip')).toContainText(/Party, go there\s*2 rounds · \d+ threat/);
  await page.keyboard.press('S');
  await expect(page.locator('.board-tip')).toContainText(/search your way there\s*5 rounds/);
  expect(await screenFaults(page)).toEqual([]);
  await page.keyboard.press('S');

  await step(page, () => clickOnBoard(page, '12,0'));
  await watchBots(page);
  expect([await roundOf(page), Math.max(...(await columnsOf(page, 'heroes')))]).toEqual([3, 12]);
  await undo(page);
  expect(await lookAt(page)).toEqual(start);
});

test('the overlord sends, plans, advances and accepts, by mouse and by key', async ({ launch }) => {
  const page = await openHall(
    launch,
    [0, 1, 2, 3].map((y) => ({ kind: 'skeleton', at: [5, y] })),
  );
  const waiting = page.locator('[data-monster-list] [data-monster-turn]');
  await press(page, '.action-bar [data-command="activate"]');
  await press(page, '[data-command="endTurn"]');
  await press(page, '[data-command="endTurn"]');
  await expect(waiting).toHaveCount(5);
  expect(await screenFaults(page)).toEqual([]);
  const start = await lookAt(page);

  await key(page, 'D');
  await expect(waiting).toHaveCount(4);
  await key(page, 'A');
  await expect(waiting).toHaveCount(3);

  await page.locator('[data-select]').first().check();
  const second = await waiting.nth(1).getAttribute('data-monster-turn');
  await page.keyboard.down('Shift');
  await clickOnBoard(page, page.locator(`[data-figure="${second}"]`));
  await page.keyboard.up('Shift');
  await expect(page.locator('[data-select]:checked')).toHaveCount(2);
  expect(await screenFaults(page)).toEqual([]);
  await step(page, () => clickOnBoard(page, figure(page, 'Mordrog')));
  await expect(waiting).toHaveCount(1);
  for (let shortcuts = 0; shortcuts < 3; shortcuts++) await undo(page);
  expect(await lookAt(page)).toEqual(start);

  await page.keyboard.press('E');
  await page.locator('[data-shortcut="all"]').click();
  await key(page, '1');
  await expect(page.locator('[data-planned="true"]')).toHaveCount(5);
  await expect(page.locator('[data-monster-turn][data-target="silhouette"]')).toHaveCount(0);
  expect((await lookAt(page)).figures).toEqual(start.figures);
  await key(page, 'G');
  expect(await roundOf(page)).toBe(2);
  await expect(page.locator('[data-chronicle]')).not.toContainText('attacks Silhouette');
  await expect(page.locator('[data-chronicle]')).toContainText('attacks Mordrog');
});

test('a phone starts a march that the host joins, and an overlord’s phone plays between its rounds @journey', async ({
  launch,
  visit,
}) => {
  const host = await openHall(launch, []);
  await host.locator('[data-screens]').click();
  const link = await inviteOnLoopback(host);
  const [hero, overlord] = await Promise.all([visit(link, PHONE), visit(link, PHONE)]);
  await askForSeat(hero, 'Hero', 'mordrog');
  await host.locator('[data-guest="Hero"] [data-accept]').click();
  await askForSeat(overlord, 'Overlord', '#overlord');
  await host.locator('[data-guest="Overlord"] [data-accept]').click();
  await host.keyboard.press('Escape');
  await expect(tableRoot(hero.page)).toHaveAttribute('data-seat', 'hero:mordrog');

  await bringIntoView(hero.page, '12,0');
  await step(host, () => tapTwice(hero.page, '12,0'));
  await press(host, '[data-march] [data-command="march"]');
  for (const round of [1, 2]) {
    await expect(tableRoot(overlord.page)).toHaveAttribute('data-round', String(round));
    await expect(hero.page.locator('[data-march] [data-command="halt"]')).toBeVisible();
    expect(await screenFaults(hero.page)).toEqual([]);
    await step(host, () => overlord.page.locator('[data-shortcut="distant"]').tap());
  }
  expect([await roundOf(host), Math.max(...(await columnsOf(host, 'heroes')))]).toEqual([3, 12]);
});
