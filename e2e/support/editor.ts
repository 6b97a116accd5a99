import { expect, type Locator, type Page } from '@playwright/test';
import type { ToolName } from '../../shared/dungeon/authoring/editor/tools.ts';
import { boardAtRest, boxOf, type ScreenPoint } from './board.ts';

/** Column and row, from the top left space that a new draft shows. */
export type Space = [number, number];

export const things = (page: Page, list: string): Locator => page.locator(`[data-thing="${list}"]`);
export const finding = (page: Page, code: string): Locator => page.locator(`[data-finding="${code}"]`);
export const openTab = (page: Page, tab: string): Promise<void> =>
  page.locator(`.editor-tabs [data-value="${tab}"]`).click();

/** From the home screen to a blank draft. */
export async function beginDraft(page: Page, starter: 'dungeon' | 'wilds'): Promise<void> {
  await page.locator('[data-entry="editor"]').click();
  await page.locator(`[data-starter="${starter}"]`).click();
  await boardAtRest(page);
}

async function placeOf(page: Page, [column, row]: Space): Promise<ScreenPoint> {
  const { x, y, width } = await boxOf(page.locator('[data-first-space]'));
  return { x: x + (column + 0.5) * width, y: y + (row + 0.5) * width };
}

/** A click on one space, or a drag through several, with the tool in hand. */
export async function stroke(page: Page, ...spaces: Space[]): Promise<void> {
  for (const [index, space] of spaces.entries()) {
    const { x, y } = await placeOf(page, space);
    await page.mouse.move(x, y);
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

export async function use(page: Page, tool: ToolName, ...spaces: Space[]): Promise<void> {
  await page.locator(`[data-tool="${tool}"]`).click();
  if (spaces.length > 0) await stroke(page, ...spaces);
}

/** Picks one of the settings of the tool in hand. */
export function setTool(page: Page, value: string): Promise<void> {
  return page.locator(`.editor-toolbar :is([data-chip="${value}"], [data-value="${value}"])`).click();
}

export async function expectPlayable(page: Page, isPlayable = true): Promise<void> {
  await expect(page.locator('[data-checks][data-current="true"]')).toHaveAttribute(
    'data-playable',
    String(isPlayable),
  );
}

/** From the home screen to a playable draft: a hall, a corridor with a door, and a room with a boss at 13, 5. */
export async function drawSmallDungeon(page: Page): Promise<void> {
  await beginDraft(page, 'dungeon');
  await use(page, 'room', [2, 3], [6, 7]);
  await stroke(page, [10, 3], [14, 7]);
  await use(page, 'corridor', [6, 4], [10, 4]);
  await use(page, 'door', [9, 4]);
  await use(page, 'boss');
  await setTool(page, 'kobold');
  await stroke(page, [13, 5]);
  await expectPlayable(page);
}
