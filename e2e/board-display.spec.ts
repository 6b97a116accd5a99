import type { Page } from '@playwright/test';
import { expect, test } from './support/app.ts';
import { boardAtRest, boxOf, expectFigureAt, hoverOnBoard, pictureOf } from './support/board.ts';
import { watchFrames } from './support/board-frames.ts';
import { activateFirstHero, firstHero, offerAt, startTwoRooms } from './support/board-scenario.ts';
import { lookAlike } from './support/likeness.ts';
import { press, step } from './support/screens.ts';

const RENDERERS = { webgl: ['--ignore-gpu-blocklist'], canvas: ['--disable-webgl'] };

const canvasOf = (page: Page) => page.locator('.board-surface canvas');

const densityOf = (page: Page): Promise<number> =>
  canvasOf(page).evaluate((canvas: HTMLCanvasElement) => canvas.width / canvas.clientWidth);

/** Whether the middle of this box holds white, as only the icon on a token does. */
async function isPaleAt(page: Page, box: Awaited<ReturnType<typeof boxOf>>): Promise<boolean> {
  await pictureOf(page);
  return canvasOf(page).evaluate((canvas: HTMLCanvasElement, { x, y, width }) => {
    const { left, top } = canvas.getBoundingClientRect();
    const density = canvas.width / canvas.clientWidth;
    const [fromX = 0, fromY = 0, side = 0] = [x + width / 4 - left, y + width / 4 - top, width / 2].map(
      (length) => length * density,
    );
    const { data = [] } = canvas.getContext('2d')?.getImageData(fromX, fromY, side, side) ?? {};
    return [...data].some((red, index) => index % 4 === 0 && red > 235 && (data[index + 2] ?? 0) > 210);
  }, box);
}

/** Checks that the board draws for a hover, and then neither draws nor wakes. */
async function expectIdle(page: Page): Promise<void> {
  const counts = await page.evaluateHandle(() => {
    const calls = { frames: 0, draws: 0 };
    const counted = <Call extends (...parameters: never[]) => unknown>(
      call: Call,
      name: keyof typeof calls,
    ) =>
      new Proxy(call, {
        apply(original, self, parameters) {
          calls[name]++;
          return Reflect.apply(original, self, parameters);
        },
      });
    const [flat, gl] = [CanvasRenderingContext2D.prototype, WebGL2RenderingContext.prototype];
    window.requestAnimationFrame = counted(requestAnimationFrame, 'frames');
    flat.drawImage = counted(flat.drawImage, 'draws');
    gl.drawElements = counted(gl.drawElements, 'draws');
    return calls;
  });

  await hoverOnBoard(page, firstHero(page));
  await expect(page.getByRole('tooltip')).toBeVisible();
  await pictureOf(page);
  const busy = await counts.jsonValue();
  expect(busy.frames).toBeGreaterThan(0);
  expect(busy.draws).toBeGreaterThan(0);
  await page.waitForTimeout(5000);
  expect(await counts.jsonValue()).toEqual(busy);
}

test('at every scale, changed in mid-game, clicks hit their square under a capped resolution @journey', async ({
  launch,
}) => {
  const { page } = await launch({ flags: [...RENDERERS.canvas, '--force-device-scale-factor=1.5'] });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await startTwoRooms(page);
  expect(await densityOf(page)).toBeCloseTo(1.5, 1);
  await activateFirstHero(page);
  await press(page, '[data-command="declare"][data-action="run"]');

  const screen = await page.context().newCDPSession(page);
  const steps = [
    { scale: 1, density: 1, x: 0, y: 1 },
    { scale: 2, density: 2, x: -1, y: 2 },
    { scale: 1.5, density: 1.5, x: -2, y: 1 },
    { scale: 3, density: 2, x: -1, y: 0 },
  ];
  for (const { scale, density, x, y } of steps) {
    const metrics = { width: 1280, height: 720, deviceScaleFactor: scale, mobile: false };
    await screen.send('Emulation.setDeviceMetricsOverride', metrics);
    await expect.poll(() => densityOf(page)).toBeCloseTo(density, 1);
    await boardAtRest(page);
    const square = await boxOf(offerAt(page, 'move', x, y));
    await step(page, () => page.mouse.click(square.x + square.width - 3, square.y + 3));
    await expectFigureAt(firstHero(page), x, y);
    expect(await isPaleAt(page, await boxOf(firstHero(page))), 'the token is drawn there').toBe(true);
    expect(await isPaleAt(page, await boxOf(offerAt(page, 'move', x + 1, y))), 'and not beside').toBe(false);
  }
});

test('a WebGL board comes back the same after losing its context, and then rests @journey', async ({
  launch,
}) => {
  const { page } = await launch({ flags: RENDERERS.webgl });
  await startTwoRooms(page);
  await page.mouse.move(0, 0);
  const before = await pictureOf(page);
  const framesSeen = await watchFrames(page);
  const gl = await canvasOf(page).evaluateHandle((canvas: HTMLCanvasElement) => {
    const context = canvas.getContext('webgl2');
    if (!context) throw new Error('The board is not on WebGL');
    return { context, switch: context.getExtension('WEBGL_lose_context') };
  });

  await gl.evaluate((own) => own.switch?.loseContext());
  // The board goes on being used while it cannot draw.
  await hoverOnBoard(page, firstHero(page));
  await expect(page.getByRole('tooltip')).toBeVisible();
  await page.mouse.move(0, 0);
  expect(await lookAlike(await pictureOf(page), before)).toBe(false);

  await gl.evaluate((own) => own.switch?.restoreContext());
  await expect.poll(async () => lookAlike(await pictureOf(page), before)).toBe(true);
  const frames = await framesSeen();
  expect(frames.at(-1)?.lit).toBeGreaterThan(0);
  expect(frames.filter(({ litInEastRoom }) => litInEastRoom > 0)).toEqual([]);
  await expectIdle(page);
});

test('an idle canvas board draws nothing and asks for no frames', async ({ launch }) => {
  const { page } = await launch({ flags: RENDERERS.canvas });
  await startTwoRooms(page);
  await expectIdle(page);
});
