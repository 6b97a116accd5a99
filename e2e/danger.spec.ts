import type { Page } from '@playwright/test';
import { expect } from './support/app.ts';
import { ARENA, figure, openStill, writeScenario } from './support/arena.ts';
import {
  boardAtRest,
  boxOf,
  clickOnBoard,
  hoverOnBoard,
  middleOf,
  type ScreenPoint,
} from './support/board.ts';
import { askForSeat, inviteOnLoopback, PHONE, test } from './support/guests.ts';
import { screenFaults } from './support/screen-faults.ts';
import { dismissStories, press, revisionOf, startGame, step } from './support/screens.ts';

const ROWS = 7;

/** A beastman of speed 4 at the far end, and a master hell hound beyond it. */
const YARD = {
  ...ARENA,
  floor: new Array(ROWS).fill('a'.repeat(12)),
  terrain: ['', '', '....#'],
  tiles: { a: { name: { en: 'Yard' } } },
  walls: [],
  doors: [],
  treasure: [],
  monsters: [
    { kind: 'beastman', at: [8, 0], boss: 'dummy' },
    { kind: 'hellHound', master: true, at: [10, 2] },
  ],
};

async function spaceOn(page: Page, column: number, row: number): Promise<ScreenPoint> {
  await boardAtRest(page);
  const { x, y, height } = await boxOf(page.locator('[data-floor]'));
  return { x: x + ((column + 0.5) * height) / ROWS, y: y + ((row + 0.5) * height) / ROWS };
}

async function pointAt(page: Page, column: number, row: number): Promise<void> {
  const { x, y } = await spaceOn(page, column, row);
  await page.mouse.move(x, y);
}

async function look(page: Page, name: string): Promise<void> {
  await boardAtRest(page);
  await page.screenshot({ path: test.info().outputPath(`${name}.png`) });
}

test('pointing shows a monster’s card and reach, who could hit a space, sight and a ruler', async ({
  launch,
}) => {
  const app = await openStill(launch);
  const { page } = app;
  await startGame(page, { file: writeScenario(app, JSON.stringify(YARD)) });
  await page.keyboard.press('Home');
  const tip = page.getByRole('tooltip');

  await hoverOnBoard(page, figure(page, 'Old Bones'));
  await expect(tip.locator('[data-monster-card]')).toContainText('Melee');
  await expect(page.locator('[data-monster-reach]')).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await look(page, 'monster');

  await pointAt(page, 3, 0);
  await expect(tip).toContainText(/Could hit Mordrog here.*Old Bones 83%, up to \d wounds/);
  await look(page, 'space');
  await pointAt(page, 2, 0);
  await expect(tip).not.toContainText('Old Bones');

  const before = await revisionOf(page);
  await pointAt(page, 3, 2);
  await page.keyboard.down('r');
  await pointAt(page, 6, 2);
  await expect(page.locator('[data-reading="ruler"]')).toHaveText(
    'Range 3 · no sight · 3 movement to walk there',
  );
  await look(page, 'ruler');
  await page.keyboard.up('r');
  await page.keyboard.down('v');
  await expect(page.locator('[data-reading="sight"]')).toContainText('Old Bones');
  await look(page, 'sight');
  await page.keyboard.up('v');
  await expect(page.locator('[data-reading]')).toHaveCount(0);
  expect(await revisionOf(page)).toBe(before);

  await press(page, '[data-command="activate"][data-figure-id="mordrog"]');
  await page.locator('[data-board]').focus();
  for (let steps = 0; steps < 3; steps++) await page.keyboard.press('ArrowRight');
  await expect(tip).toContainText(/Could hit Mordrog here.*Old Bones/);
  expect(await screenFaults(page)).toEqual([]);
});

test('an attack whose walk costs fatigue is asked about first', async ({ launch }) => {
  const app = await openStill(launch, { language: 'fr' });
  const { page } = app;
  const monsters = [{ kind: 'beastman', at: [2, 0], boss: 'dummy' }, YARD.monsters[1]];
  await startGame(page, { file: writeScenario(app, JSON.stringify({ ...YARD, monsters })) });
  await press(page, '[data-command="activate"][data-figure-id="mordrog"]');
  await press(page, '[data-action="battle"]');
  const before = await revisionOf(page);
  await clickOnBoard(page, figure(page, 'Old Bones'));
  await expect(page.locator('[data-board-menu]')).toContainText('1 de fatigue');
  await look(page, 'fatigue');
  expect(await revisionOf(page)).toBe(before);
  await step(page, () => clickOnBoard(page, figure(page, 'Old Bones')));
});

test('a phone gets the card, the danger and both tools by tapping @journey', async ({ launch, visit }) => {
  const app = await openStill(launch);
  await startGame(app.page, { file: writeScenario(app, JSON.stringify(YARD)) });
  await app.page.locator('[data-screens]').click();
  const guest = await visit(await inviteOnLoopback(app.page), PHONE);
  const { page } = guest;
  await askForSeat(guest, 'Ada', 'mordrog');
  await app.page.locator('[data-guest="Ada"] [data-accept]').click();
  await boardAtRest(page);
  await dismissStories(page);
  await page.getByRole('button', { name: 'Show the whole map' }).tap();
  const tap = ({ x, y }: ScreenPoint): Promise<void> => page.touchscreen.tap(x, y);

  await boardAtRest(page);
  await tap(await middleOf(page.locator('[data-figure][data-side="overlord"]').last()));
  await expect(page.locator('[data-monster-card]')).toContainText('Breath');
  await look(page, 'phone-monster');
  await tap(await spaceOn(page, 3, 0));
  await expect(page.locator('[data-danger]')).toContainText('Old Bones');
  await look(page, 'phone-space');

  await page.locator('[data-tool="ruler"]').tap();
  await tap(await spaceOn(page, 1, 4));
  await tap(await spaceOn(page, 6, 4));
  await expect(page.locator('[data-reading="ruler"]')).toContainText('Range 5 · clear sight');
  await look(page, 'phone-ruler');
  await page.locator('[data-tool="sight"]').tap();
  await tap(await spaceOn(page, 6, 0));
  await expect(page.locator('[data-reading="sight"]')).toContainText('Old Bones');
});
