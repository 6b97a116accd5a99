import type { Page } from '@playwright/test';
import { expect, test } from './support/app.ts';
import { attackOldBones, CRYPT_STORY, clickOn, clickSpace, figure, openArena } from './support/arena.ts';
import { dismissStories, press, raiseCurtain, screen, step, undo } from './support/screens.ts';

const click = (page: Page, selector: string): Promise<void> => page.locator(selector).click();
const tool = (page: Page, id: string): Promise<void> => click(page, `[data-tool="${id}"]`);
const rulings = (page: Page): Promise<number> =>
  page.locator('[data-chronicle] [data-key^="log.referee."]').count();

/** All that the table shows of the game, the chronicle aside. */
function tableState(page: Page): Promise<string[]> {
  const shown = '.board-mirror > *, .hero-plate, .threat, .dock, [data-stepper]';
  return page
    .locator(shown)
    .evaluateAll((all) =>
      all.map((each) => `${each.getAttribute('style')} ${each.ariaLabel} ${each.textContent}`),
    );
}

/** A ruling must have its effect and add one line to the chronicle, and one undo must take both back. */
async function rule(page: Page, gesture: () => Promise<void>, effect: () => Promise<void>): Promise<void> {
  const [state, logged] = [await tableState(page), await rulings(page)];
  await step(page, gesture);
  await effect();
  expect(await rulings(page)).toBe(logged + 1);
  if (await screen(page, 'result').isVisible()) await click(page, '[data-show-board]');
  await undo(page);
  expect(await tableState(page)).toEqual(state);
  expect(await rulings(page)).toBe(logged);
}

async function fromList(page: Page, id: string, entry: string): Promise<void> {
  await tool(page, id);
  await click(page, `.menu [data-entry="${entry}"]`);
}

const onSpace = (page: Page, id: string, column: number, row: number) => async () => {
  await tool(page, id);
  await clickSpace(page, column, row);
};

test('the referee’s tools for figures are logged and undone', async ({ launch }) => {
  const { page } = await openArena(launch);
  await click(page, '[data-referee]');
  const mordrog = page.locator('[data-hero="mordrog"]');
  const shownValue = (id: string) => page.locator(`[data-stepper="${id}"] .stepper-value`);

  await rule(page, onSpace(page, 'move', 3, 1), () =>
    expect(figure(page, 'Mordrog')).toHaveAttribute('data-x', '3'),
  );
  await rule(
    page,
    async () => {
      await shownValue('life').click();
      await click(page, '.menu [data-value="4"]');
    },
    () => expect(figure(page, 'Mordrog')).toHaveAttribute('data-life', '4'),
  );
  await rule(
    page,
    () => click(page, '[data-stepper="fatigue"] [data-less]'),
    () => expect(mordrog.locator('[data-gauge="fatigue"]')).toHaveAttribute('data-value', '2'),
  );
  await rule(
    page,
    () => click(page, '[data-stepper="coins"] [data-more]'),
    () => expect(shownValue('coins')).toHaveText('50'),
  );
  await rule(
    page,
    () => click(page, '[data-stepper="poison"] [data-more]'),
    () => expect(mordrog).toContainText('Poison 1'),
  );
  await rule(
    page,
    () => fromList(page, 'giveItem', 'dagger'),
    async () => {
      await mordrog.locator('[data-sheet]').click();
      await expect(page.locator('.hero-sheet [data-item="dagger"]')).toBeVisible();
      await page.keyboard.press('Escape');
    },
  );

  const arrivals = [
    ['addMonster', 'sorcerer', '[data-rank="normal"]'],
    ['addMaster', 'sorcerer', '[data-rank="master"]'],
    ['addHero', 'corbin', '[data-figure="corbin"]'],
  ] as const;
  for (const [id, entry, arrived] of arrivals) {
    await rule(
      page,
      async () => {
        await fromList(page, id, entry);
        await clickSpace(page, 2, 2);
      },
      () => expect(page.locator(`${arrived}[data-x="2"][data-y="2"]`)).toHaveCount(1),
    );
  }

  await tool(page, 'pointAtFigure');
  await clickOn(page, figure(page, 'Beastman'));
  await rule(
    page,
    () => tool(page, 'remove'),
    () => expect(figure(page, 'Beastman')).toHaveCount(0),
  );

  // The ogre waits in the unexplored crypt, where no tool can change it.
  await raiseCurtain(page);
  await expect(figure(page, 'Ogre')).toHaveCount(1);
  await tool(page, 'chooseFigure');
  await expect(page.locator('.menu [data-entry]', { hasText: 'Beastman' })).toHaveCount(1);
  await expect(page.locator('.menu [data-entry]', { hasText: 'Ogre' })).toHaveCount(0);
});

test('the referee’s tools for the map are logged and undone @journey', async ({ launch }) => {
  const { page } = await openArena(launch);
  await click(page, '[data-referee]');
  await click(page, '[data-value="map"]');
  const door = page.locator('[data-feature="door"]');
  const traps = page.locator('[data-feature="trap"]');
  const onDoor = (id: string) => async () => {
    await tool(page, id);
    await clickOn(page, door);
  };

  await onSpace(page, 'door-open', 2, 2)();
  await expect(page.locator('[data-aim]')).toContainText('There is none there.');
  await page.keyboard.press('Escape');
  await rule(page, onDoor('door-open'), () => expect(door).toHaveAttribute('data-open', 'true'));
  await rule(page, onDoor('door-locked'), () => expect(door).toHaveAttribute('data-locked', 'true'));

  await raiseCurtain(page);
  await rule(page, onSpace(page, 'trap-caveIn', 2, 2), () => expect(traps).toHaveAttribute('data-x', '2'));
  await step(page, onSpace(page, 'trap-spikedPit', 2, 2));
  await rule(page, onSpace(page, 'trap-none', 2, 2), () => expect(traps).toHaveCount(0));

  await onSpace(page, 'reveal', 6, 1)();
  await expect(page.getByRole('dialog', { name: 'Crypt' })).toContainText(CRYPT_STORY);
  await dismissStories(page);
  await click(page, '[data-lower-curtain]');
  await expect(page.locator('[data-seat="table"]')).toBeVisible();
  await expect(figure(page, 'Ogre')).toHaveCount(1);
  await expect(page.locator('[data-key="log.referee.reveals"]')).toHaveCount(1);
  await rule(page, onSpace(page, 'hide', 6, 1), () => expect(figure(page, 'Ogre')).toHaveCount(0));
  await undo(page);
  await expect(figure(page, 'Ogre')).toHaveCount(0);
});

test('the referee’s tools for the game are logged and undone @journey', async ({ launch }) => {
  const { page } = await openArena(launch);
  await click(page, '[data-game-menu]');
  await click(page, '[data-entry="settings"]');
  await press(page, '[data-option="physicalDice"] [role="switch"]');
  await page.keyboard.press('Escape');
  await attackOldBones(page);
  await expect(page.locator('[data-question="faces"]')).toBeVisible();
  await click(page, '[data-referee]');
  await click(page, '[data-value="game"]');

  await rule(
    page,
    () => click(page, '[data-stepper="threat"] [data-more]'),
    () => expect(page.locator('[data-threat="1"]')).toBeVisible(),
  );
  await rule(
    page,
    () => tool(page, 'cancelPending'),
    () => expect(page.locator('[data-question]')).toHaveCount(0),
  );
  await rule(
    page,
    () => tool(page, 'endTurn'),
    () => expect(figure(page, 'Mordrog')).toHaveAttribute('data-done', 'true'),
  );
  await rule(
    page,
    () => tool(page, 'win-overlord'),
    () => expect(screen(page, 'result')).toHaveAttribute('data-winner', 'overlord'),
  );
});
