import { expect, type Locator, type Page } from '@playwright/test';

export type Screen = 'home' | 'saves' | 'new-game' | 'party' | 'play' | 'result';

export const screen = (page: Page, name: Screen): Locator => page.locator(`[data-screen="${name}"]`);

/** The root of the play screen, which stays when the result covers it. */
export const tableRoot = (page: Page): Locator => page.locator('[data-revision]');

export async function revisionOf(page: Page): Promise<number> {
  return Number(await tableRoot(page).getAttribute('data-revision'));
}

/** Waits until the host has answered and the board has played out what happened. */
export async function settle(page: Page): Promise<void> {
  await expect(tableRoot(page)).toHaveAttribute('data-pending', 'false');
}

/** Closes the recap and every story that is waiting. */
export async function dismissStories(page: Page): Promise<void> {
  await settle(page);
  const dismiss = page.locator('[data-dismiss]');
  while ((await dismiss.count()) > 0) await dismiss.last().click();
}

/** Makes a gesture that must change the game, and waits until the table is ready for the next. */
export async function step(page: Page, gesture: () => Promise<unknown>): Promise<void> {
  const before = await revisionOf(page);
  await gesture();
  await expect(tableRoot(page)).not.toHaveAttribute('data-revision', String(before));
  await dismissStories(page);
}

/** Clicks a control that must change the game. */
export const press = (page: Page, selector: string): Promise<void> =>
  step(page, () => page.locator(selector).first().click());

/** From the new game screen, adds a scenario through the file chooser. A refusal stays on screen. */
export async function addScenarioFile(page: Page, path: string): Promise<void> {
  const chooser = page.waitForEvent('filechooser');
  await page.locator('.scenario-file').click();
  await (await chooser).setFiles(path);
  const installed = page.locator('.modal.installed');
  await expect(page.getByRole('dialog')).toBeVisible();
  if (await installed.isVisible()) await page.keyboard.press('Escape');
}

export interface GameChoice {
  /** The id of a shipped scenario. The tutorial by default. */
  scenario?: string;
  /** The path of a scenario file to add and play, in place of `scenario`. */
  file?: string;
  /** The size of the ready party, 2 by default. */
  heroes?: number;
  level?: number;
  /** Table options to switch from how the screen shows them, such as `physicalDice`. */
  toggle?: string[];
  /** Above level 1, the heroes have only their kits, and not the gear of the level. */
  startingGear?: boolean;
  /** The automatic overlord's strength. A person plays it by default. */
  overlord?: 'easy' | 'normal' | 'hard';
  /** The ids of the heroes that bots play. */
  botHeroes?: string[];
  /** Leaves the opening story on screen. */
  keepStory?: boolean;
}

async function chooseFile(page: Page, path: string): Promise<void> {
  await addScenarioFile(page, path);
  await expect(page.locator('[data-scenario][data-shipped="false"][aria-pressed="true"]')).toBeVisible();
}

/** Clicks from the home screen to the first turn of a game, with the ready party. */
export async function startGame(page: Page, choice: GameChoice = {}): Promise<void> {
  const { scenario = 'tutorial', file, heroes = 2, level, toggle = [], keepStory = false } = choice;
  await page.locator('[data-entry="new-game"]').click();
  if (file) await chooseFile(page, file);
  else await page.locator(`[data-scenario="${scenario}"]`).click();
  if (level) await page.locator(`[data-level="${level}"]`).click();
  if (choice.overlord)
    await page.locator(`[data-player="overlord"] [data-value="${choice.overlord}"]`).click();
  for (const option of toggle) await page.locator(`[data-option="${option}"]`).getByRole('switch').click();
  await page.locator('[data-next]').click();
  await page.locator(`[data-ready-party="${heroes}"]`).click();
  if (choice.startingGear) await page.locator('.gear-choice [data-value="bought"]').click();
  for (const hero of choice.botHeroes ?? [])
    await page.locator(`[data-player="${hero}"] [data-value="bot"]`).click();
  await page.locator('[data-begin]').click();
  await (keepStory ? settle(page) : dismissStories(page));
}

/** Goes from the play screen back to the home screen. */
export async function leaveTable(page: Page): Promise<void> {
  await page.locator('[data-game-menu]').click();
  await page.locator('[data-leave]').click();
  await expect(screen(page, 'home')).toBeVisible();
}

export async function raiseCurtain(page: Page): Promise<void> {
  await page.locator('[data-curtain]').click();
  await page.locator('[data-confirm]').click();
  await expect(tableRoot(page)).toHaveAttribute('data-seat', 'overlord');
}

export async function lowerCurtain(page: Page): Promise<void> {
  await page.locator('[data-lower-curtain]').click();
  await expect(tableRoot(page)).toHaveAttribute('data-seat', 'table');
}

/** Takes back one step, with the other side's consent if it is asked for. */
export async function undo(page: Page): Promise<void> {
  const before = await revisionOf(page);
  const consent = page.locator('.consent [data-confirm]');
  const undone = page.locator(`[data-revision]:not([data-revision="${before}"])`);
  await step(page, async () => {
    await page.locator('[data-undo]').click();
    await expect(consent.or(undone)).toBeVisible();
    if (await consent.isVisible()) await consent.click();
  });
}
