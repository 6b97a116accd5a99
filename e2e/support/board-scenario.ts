import { writeFileSync } from 'node:fs';
import { type Locator, type Page, test } from '@playwright/test';
import { boardAtRest, clickOnBoard } from './board.ts';
import { startGame, step } from './screens.ts';

const named = (en: string) => ({ name: { en } });
const text = { en: 'Two rooms and a bend.' };

/**
 * The heroes start in the west room, the first of them at what the mirror calls 0,0.
 * The east room lies behind a door, and a nook behind fog.
 */
export const TWO_ROOMS = {
  formatVersion: 1,
  id: 'twoRooms',
  version: '1',
  title: { en: 'Two rooms' },
  author: 'Oubliette',
  licence: 'MIT',
  levels: { min: 1, max: 1 },
  summary: text,
  story: { intro: text, victory: text, defeat: text },
  floor: ['..........', 'aaaaabbbbb', 'aaaaabbbbb', 'aaaaabbbbb', 'aaaaabbbbb', 'a.........', 'aaacc.....'],
  tiles: { a: named('West room'), b: named('East room'), c: named('Nook') },
  start: [
    [3, 2],
    [3, 1],
    [2, 1],
    [1, 1],
  ],
  walls: [
    { from: [5, 1], to: [5, 2] },
    { from: [5, 4], to: [5, 5] },
  ],
  doors: [{ from: [5, 2], to: [5, 4] }],
  objectives: [{ text, goal: { kind: 'reach', tile: 'c' } }],
};

/** From the home screen, adds TWO_ROOMS with these changes and starts it. */
export async function startTwoRooms(page: Page, changes: object = {}): Promise<void> {
  const scenario = { ...TWO_ROOMS, ...changes };
  const file = test.info().outputPath(`${scenario.id}.scenario.json`);
  writeFileSync(file, JSON.stringify(scenario));
  await startGame(page, { file });
  await boardAtRest(page);
}

export const firstHero = (page: Page): Locator => page.locator('[data-figure][data-side="heroes"]').first();

export const offerAt = (page: Page, type: string, x: number, y: number): Locator =>
  page.locator(`[data-offer="${type}"][data-x="${x}"][data-y="${y}"]`).first();

export const activateFirstHero = (page: Page): Promise<void> =>
  step(page, () => clickOnBoard(page, firstHero(page)));
