import type { Page } from '@playwright/test';
import { expect, test } from './support/app.ts';
import {
  board,
  boardAtRest,
  boxOf,
  clickOnBoard,
  expectFigureAt,
  hoverOnBoard,
  middleOf,
} from './support/board.ts';
import { activateFirstHero, firstHero, offerAt, startTwoRooms } from './support/board-scenario.ts';
import { press, revisionOf, settle, step, tableRoot } from './support/screens.ts';

const menu = (page: Page) => page.locator('[data-board-menu]');

test('two fingers pan, a pinch and a wheel zoom about the pointer, and keys do both', async ({ launch }) => {
  const { page } = await launch();
  await startTwoRooms(page);
  const hero = firstHero(page);
  const start = await boxOf(hero);
  const pointer = { x: Math.round(start.x) - 60, y: Math.round(start.y) + 40 };
  await page.mouse.move(pointer.x, pointer.y);

  /** Makes a gesture, and checks that the map has grown or shrunk about the pointer. */
  async function expectZoom(gesture: () => Promise<void>, sign: number): Promise<void> {
    const before = await boxOf(hero);
    await gesture();
    await expect.poll(async () => Math.sign((await boxOf(hero)).width - before.width)).toBe(sign);
    const after = await boxOf(hero);
    expect((pointer.x - after.x) / after.width).toBeCloseTo((pointer.x - before.x) / before.width, 1);
    expect((pointer.y - after.y) / after.width).toBeCloseTo((pointer.y - before.y) / before.width, 1);
  }

  await expectZoom(() => page.mouse.wheel(0, -120), 1);
  await expectZoom(() => page.mouse.wheel(0, 120), -1);
  // A pinch reaches the page as a wheel with Control held.
  await page.keyboard.down('Control');
  await expectZoom(() => page.mouse.wheel(0, -30), 1);
  await expectZoom(() => page.mouse.wheel(0, 30), -1);
  await page.keyboard.up('Control');

  for (const [dx, dy] of [
    [0, 3],
    [4, 12],
    [16, 25],
  ] as const)
    await page.mouse.wheel(dx, dy);
  await expect.poll(async () => (await boxOf(hero)).y).toBeCloseTo(start.y - 40, 0);
  const panned = await boxOf(hero);
  expect(panned.x).toBeCloseTo(start.x - 20, 0);
  expect(panned.width).toBeCloseTo(start.width, 0);

  await page.keyboard.press('Shift+ArrowRight');
  expect((await boxOf(hero)).x).toBeLessThan(panned.x - 20);
  await page.keyboard.press('+');
  expect((await boxOf(hero)).width).toBeGreaterThan(start.width + 5);
  await page.keyboard.press('-');
  await page.keyboard.press('-');
  expect((await boxOf(hero)).width).toBeLessThan(start.width - 5);
  await page.keyboard.press('Home');
  await boardAtRest(page);
  expect(await boxOf(hero)).toEqual(start);
});

test('a hero is dragged, an enemy shows its odds, and an attack takes two clicks', async ({ launch }) => {
  const { page } = await launch();
  await startTwoRooms(page, { monsters: [{ kind: 'ogre', at: [0, 3] }] });
  const hero = firstHero(page);
  const ogre = page.locator('[data-figure][data-side="overlord"]');
  await activateFirstHero(page);

  await hoverOnBoard(page, ogre);
  await expect(page.getByRole('tooltip')).toContainText(/Ogre.*\d+% to hit/);
  const before = await revisionOf(page);
  await clickOnBoard(page, ogre);
  await expect(menu(page)).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(menu(page)).toBeHidden();
  expect(await revisionOf(page)).toBe(before);

  const [from, to] = [await middleOf(hero), await middleOf(offerAt(page, 'move', 1, 1))];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
  await step(page, () => menu(page).locator('[data-declare="advance"]').click());
  await expectFigureAt(hero, 1, 1);

  await page.locator('[data-undo]').click();
  await expectFigureAt(hero, 0, 0);
  await clickOnBoard(page, ogre);
  await step(page, () => clickOnBoard(page, ogre));
  await expect(page.locator('.die').first()).toBeVisible();
});

test('the keyboard alone picks a hero, walks and opens a door', async ({ launch }) => {
  const { page } = await launch();
  await startTwoRooms(page);
  const type = async (...keys: string[]): Promise<void> => {
    for (const key of keys) await page.keyboard.press(key);
  };

  // The cursor starts on the first hero, and the second stands just north.
  await step(page, () => type('ArrowUp', 'ArrowDown', 'Enter'));
  await expect(firstHero(page)).toHaveAttribute('data-active', 'true');
  await type('ArrowLeft', 'ArrowDown', 'Enter');
  await expect(menu(page).getByRole('button').first()).toBeFocused();
  await type('ArrowDown');
  await expect(menu(page).locator('[data-declare="run"]')).toBeFocused();
  await step(page, () => type('Enter'));
  await expectFigureAt(firstHero(page), -1, 1);
  await expect(board(page)).toBeFocused();

  await step(page, () => type('ArrowRight', 'ArrowRight', 'ArrowRight', 'Enter'));
  await expect(page.locator('[data-feature="door"]')).toHaveAttribute('data-open', 'true');
});

test('a walk is played out unless a click skips it or motion is reduced, and a refusal says why', async ({
  launch,
}) => {
  const { page } = await launch();
  await page.clock.install();
  await startTwoRooms(page, { monsters: [{ kind: 'skeleton', at: [0, 3] }] });
  await activateFirstHero(page);
  await press(page, '[data-command="declare"][data-action="run"]');
  await clickOnBoard(page, page.locator('[data-figure][data-side="overlord"]'));
  await expect(page.locator('.toast')).toContainText('attack');

  // With the clock stopped but for the frames that show each step, a motion can end only by being skipped.
  async function clickAndShow({ x, y }): Promise<void> {
    const before = await revisionOf(page);
    await page.mouse.click(x, y);
    await expect(async () => {
      await page.clock.runFor(20);
      expect(await revisionOf(page)).not.toBe(before);
    }).toPass();
    await page.clock.runFor(20);
  }
  const [there, back] = [await middleOf(offerAt(page, 'move', -1, 1)), await middleOf(firstHero(page))];
  await page.clock.pauseAt(Date.now() + 60_000);
  await clickAndShow(there);
  await expectFigureAt(firstHero(page), -1, 1);
  await expect(tableRoot(page)).toHaveAttribute('data-pending', 'true');
  const walked = await revisionOf(page);
  await page.mouse.click(back.x, back.y);
  await settle(page);
  expect(await revisionOf(page), 'the click that skips does nothing else').toBe(walked);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await clickAndShow(back);
  await settle(page);
  await expectFigureAt(firstHero(page), 0, 0);
});
