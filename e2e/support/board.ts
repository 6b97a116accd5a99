import { expect, type Locator, type Page } from '@playwright/test';

export interface ScreenPoint {
  x: number;
  y: number;
}

const MOST_PANS = 12;

export const board = (page: Page): Locator => page.locator('[data-board]');

/** Waits until nothing moves on the board and its picture is sharp. */
export async function boardAtRest(page: Page): Promise<void> {
  await page.waitForFunction(() => document.querySelector('[data-board][data-busy="false"]') !== null);
}

export async function boxOf(locator: Locator): Promise<ScreenPoint & { width: number; height: number }> {
  const box = await locator.boundingBox();
  if (!box) throw new Error(`${locator} has no place on screen`);
  return box;
}

export async function middleOf(locator: Locator): Promise<ScreenPoint> {
  const { x, y, width, height } = await boxOf(locator);
  return { x: x + width / 2, y: y + height / 2 };
}

const isOnCanvas = (page: Page, point: ScreenPoint): Promise<boolean> =>
  page.evaluate(
    ({ x, y }) => document.elementFromPoint(x, y)?.matches('.board-surface canvas') ?? false,
    point,
  );

/** Drags the map with the middle button, which never picks a figure up. */
async function panTowards(page: Page, place: ScreenPoint): Promise<void> {
  const { x, y, width, height } = await boxOf(board(page));
  // Questions cover the foot of the board, and banners its head.
  const grip = { x: x + width / 2, y: y + height / 3 };
  await page.mouse.move(grip.x, grip.y);
  await page.mouse.down({ button: 'middle' });
  await page.mouse.move(
    grip.x + Math.max(-width / 2, Math.min(width / 2, grip.x - place.x)),
    grip.y + Math.max(-height / 3, Math.min(height / 2, grip.y - place.y)),
  );
  await page.mouse.up({ button: 'middle' });
}

/** The middle of a space, written `x,y` as in the mirror. It need not be explored. */
export function middleOfSpace(page: Page, space: string): Promise<ScreenPoint> {
  return page.locator('[data-floor]').evaluate((floor: HTMLElement, wanted) => {
    const pointOf = (text: string): number[] => text.split(',').map(Number);
    const cells = (floor.dataset.cells ?? '').split(' ').map(pointOf);
    const [xs, ys] = [cells.map(([x = 0]) => x), cells.map(([, y = 0]) => y)];
    const { left, top, width } = floor.getBoundingClientRect();
    const size = width / (Math.max(...xs) - Math.min(...xs) + 1);
    const [x = 0, y = 0] = pointOf(wanted);
    return { x: left + (x - Math.min(...xs) + 0.5) * size, y: top + (y - Math.min(...ys) + 0.5) * size };
  }, space);
}

/** Pans until a mirrored element, or a space, lies on bare canvas. Gives its middle, and how many drags that took. */
export async function bringIntoView(
  page: Page,
  target: Locator | string,
): Promise<ScreenPoint & { pans: number }> {
  for (let pans = 0; pans < MOST_PANS; pans++) {
    await boardAtRest(page);
    const place = await (typeof target === 'string' ? middleOfSpace(page, target) : middleOf(target));
    if (await isOnCanvas(page, place)) return { ...place, pans };
    await panTowards(page, place);
  }
  throw new Error(`Something covers ${target}, wherever the map is panned`);
}

/** Clicks the canvas where a mirrored element lies. */
export async function clickOnBoard(page: Page, mirrored: Locator | string): Promise<void> {
  const { x, y } = await bringIntoView(page, mirrored);
  await page.mouse.click(x, y);
}

export async function hoverOnBoard(page: Page, mirrored: Locator | string): Promise<void> {
  const { x, y } = await bringIntoView(page, mirrored);
  await page.mouse.move(x, y);
}

/** Clicks an offer, and if the board asks which way it is meant, takes the likeliest of that kind. */
export async function takeOffer(page: Page, offer: Locator): Promise<void> {
  const type = await offer.getAttribute('data-offer');
  await clickOnBoard(page, offer);
  const button = page.locator(`[data-board-menu] [data-command="${type}"]`).first();
  if (await button.isVisible()) await button.click();
}

/** The board as a player sees it, with the pointer left where it is. */
export async function pictureOf(page: Page): Promise<Buffer> {
  await boardAtRest(page);
  return page.screenshot({ clip: await boxOf(board(page)), animations: 'disabled' });
}

export async function expectFigureAt(figure: Locator, x: number, y: number): Promise<void> {
  await expect(figure).toHaveAttribute('data-x', String(x));
  await expect(figure).toHaveAttribute('data-y', String(y));
}
