import type { Locator, Page } from '@playwright/test';
import { expect, test } from './support/app.ts';
import { attackOldBones, clickOn, figure, openArena } from './support/arena.ts';
import { boardAtRest, middleOf, type ScreenPoint } from './support/board.ts';
import { press, revisionOf, settle, step } from './support/screens.ts';

/** At a person's pace: the screen has answered the first click when the second comes. */
async function doubleClickAt(page: Page, { x, y }: ScreenPoint): Promise<void> {
  await page.mouse.move(x, y);
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await settle(page);
    await boardAtRest(page);
  }
}

async function doubleClick(page: Page, target: Locator): Promise<void> {
  await target.waitFor({ state: 'attached' });
  await boardAtRest(page);
  await doubleClickAt(page, await middleOf(target));
}

async function stepsTakenBy(page: Page, gesture: () => Promise<unknown>): Promise<number> {
  const before = await revisionOf(page);
  await gesture();
  await settle(page);
  return (await revisionOf(page)) - before;
}

test('a double click is one act, except where a second click is meant', async ({ launch }) => {
  const { page } = await openArena(launch, { toggle: ['physicalDice'] });
  const dialog = page.locator('.modal');
  const stepsOf = (target: Locator) => stepsTakenBy(page, () => doubleClick(page, target));

  expect(await stepsOf(figure(page, 'Mordrog'))).toBe(1);
  await expect(dialog).toHaveCount(0);

  // The second click neither closes the sheet that the first opened, nor drops the next item.
  await doubleClick(page, page.locator('[data-hero="mordrog"] [data-sheet]'));
  const drops = dialog.locator('[data-command="drop"]');
  await expect(drops.first()).toBeVisible();
  const held = await drops.count();
  await drops.first().hover();
  await doubleClick(page, drops.first());
  await expect(drops).toHaveCount(held - 1);
  expect(await stepsOf(dialog.locator('.close-button'))).toBe(0);
  expect(await stepsOf(page.locator('[data-undo]'))).toBe(2);

  // Target, then confirm.
  await press(page, '.action-bar [data-command="activate"][data-figure-id="mordrog"]');
  expect(await stepsOf(figure(page, 'Old Bones'))).toBe(1);
  await expect(page.locator('[data-question="faces"]')).toBeVisible();

  // Faces already entered outlast steps that do not answer the question.
  const entered = page.locator('[data-die-index="0"]');
  await entered.locator('[data-face="1"]').click();
  await page.locator('[data-referee]').click();
  const more = page.locator('[data-stepper="threat"] [data-more]');
  await page.locator('[data-value="game"]').click();
  await more.hover();
  expect(await stepsOf(more)).toBe(2);
  await expect(entered.locator('[aria-pressed="true"]')).toHaveAttribute('data-face', '1');
});

test('a double click on a story’s button, or on the overlord’s consent, stays off the board', async ({
  launch,
}) => {
  const { page } = await openArena(launch, { keepStory: true });
  // Whatever lies under the button, a press that reached the board would be counted.
  await boardAtRest(page);
  await page.locator('.board-surface').evaluate((surface) => {
    surface.addEventListener('pointerdown', () => surface.setAttribute('data-pressed', ''));
  });
  const pressed = page.locator('[data-pressed]');
  await doubleClick(page, page.locator('[data-dismiss]'));
  await expect(page.locator('.modal')).toHaveCount(0);
  await expect(pressed).toHaveCount(0);

  await attackOldBones(page);
  await pressed.evaluate((surface) => surface.removeAttribute('data-pressed'));
  await page.locator('[data-undo]').click();
  expect(await stepsTakenBy(page, () => doubleClick(page, page.locator('.consent [data-confirm]')))).toBe(1);
  await expect(pressed).toHaveCount(0);
});

test('keys and clicks mean what the player sees, and the last hero’s click only picks', async ({
  launch,
}) => {
  const { page } = await openArena(launch, { toggle: ['physicalDice'] });
  const devtools = await page.context().newCDPSession(page);
  async function strike(key: string, code: string): Promise<void> {
    for (const type of ['keyDown', 'keyUp'] as const)
      await devtools.send('Input.dispatchKeyEvent', { type, key, code });
  }

  expect(await stepsTakenBy(page, () => strike('End', 'Numpad1'))).toBe(0);
  await step(page, () => strike('&', 'Digit1'));
  expect(await stepsTakenBy(page, () => strike('ArrowDown', 'Numpad2'))).toBe(0);
  await press(page, '[data-command="endTurn"]');

  await expect(page.locator('[data-active-figure="silhouette"]')).toBeVisible();
  await clickOn(page, figure(page, 'Silhouette'));
  await page.locator('[data-hero="silhouette"] .hero-head').click();
  await expect(page.locator('.modal')).toHaveCount(0);

  await devtools.send('Emulation.setUserAgentOverride', { userAgent: 'Macintosh', platform: 'MacIntel' });
  await page.keyboard.down('Control');
  await clickOn(page, figure(page, 'Old Bones'));
  await page.keyboard.up('Control');
  await expect(page.locator('.figure-card')).toBeVisible();
});
