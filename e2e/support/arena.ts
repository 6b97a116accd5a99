import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Locator, type Page } from '@playwright/test';
import type { Launch, LaunchOptions, RunningApp } from './app.ts';
import { type GameChoice, press, startGame, step } from './screens.ts';

export const ARENA_NOTES = 'The ogre sleeps behind the door.';
export const CRYPT_STORY = 'Something snores in the dark.';

/** A hall where a very tough skeleton stands beside the first hero, and a crypt behind a closed door. */
export const ARENA = {
  formatVersion: 1,
  id: 'arena',
  version: '1',
  title: { en: 'The arena' },
  author: 'The tests',
  licence: 'MIT',
  feats: false,
  levels: { min: 1, max: 1 },
  summary: { en: 'Two rooms.' },
  story: { intro: { en: 'In you go.' }, victory: { en: 'Well done.' }, defeat: { en: 'Too bad.' } },
  notes: { en: ARENA_NOTES },
  floor: ['aaaaabbb', 'aaaaabbb', 'aaaaabbb', 'aaaaabbb'],
  tiles: { a: { name: { en: 'Hall' } }, b: { name: { en: 'Crypt' }, story: { en: CRYPT_STORY } } },
  start: [
    [0, 0],
    [0, 1],
    [0, 2],
    [0, 3],
  ],
  walls: [{ from: [5, 1], to: [5, 4] }],
  doors: [{ from: [5, 0], to: [5, 1] }],
  treasure: [{ kind: 'gold', at: [7, 0] }],
  monsters: [
    { kind: 'skeleton', at: [1, 0], boss: 'dummy' },
    { kind: 'beastman', at: [3, 3] },
    { kind: 'ogre', at: [6, 2] },
  ],
  bosses: { dummy: { name: { en: 'Old Bones' }, extraLife: 60 } },
  wanderers: [{ kind: 'skeleton' }],
  objectives: [{ text: { en: 'Slay Old Bones' }, goal: { kind: 'slay', boss: 'dummy' } }],
};

export function writeScenario({ profile }: RunningApp, text: string): string {
  const path = join(profile, 'test.scenario.json');
  writeFileSync(path, text);
  return path;
}

/** Opens the app with motion reduced, so that no test waits for a figure to walk. */
export async function openStill(launch: Launch, options?: LaunchOptions): Promise<RunningApp> {
  const app = await launch(options);
  await app.page.emulateMedia({ reducedMotion: 'reduce' });
  return app;
}

export async function openArena(launch: Launch, choice: GameChoice = {}): Promise<RunningApp> {
  const app = await openStill(launch);
  await startGame(app.page, { ...choice, file: writeScenario(app, JSON.stringify(ARENA)) });
  return app;
}

export const figure = (page: Page, name: string): Locator =>
  page.locator(`[data-figure][aria-label^="${name}"]`);

async function restingBox(page: Page, mirrored: Locator) {
  await expect(page.locator('[data-board]')).toHaveAttribute('data-busy', 'false');
  const box = await mirrored.boundingBox();
  if (!box) throw new Error('That is not on the board.');
  return box;
}

/** Clicks the canvas where the board's accessible mirror says that something stands. */
export async function clickOn(
  page: Page,
  mirrored: Locator,
  button: 'left' | 'right' = 'left',
): Promise<void> {
  const { x, y, width, height } = await restingBox(page, mirrored);
  await page.mouse.click(x + width / 2, y + height / 2, { button });
}

/** Clicks a space of the arena, whose top left corner is always explored and whose height is fixed. */
export async function clickSpace(page: Page, column: number, row: number): Promise<void> {
  const { x, y, height } = await restingBox(page, page.locator('[data-floor]'));
  const size = height / ARENA.floor.length;
  await page.mouse.click(x + (column + 0.5) * size, y + (row + 0.5) * size);
}

/** Mordrog declares Battle and strikes the skeleton beside him. */
export async function attackOldBones(page: Page): Promise<void> {
  await press(page, '[data-command="activate"][data-figure-id="mordrog"]');
  await press(page, '[data-action="battle"]');
  await step(page, () => clickOn(page, figure(page, 'Old Bones')));
}
