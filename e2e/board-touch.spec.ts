import { expect, test } from './support/app.ts';
import { boardAtRest, boxOf, expectFigureAt, middleOf, type ScreenPoint } from './support/board.ts';
import { activateFirstHero, firstHero, offerAt, startTwoRooms } from './support/board-scenario.ts';
import { press, revisionOf, step } from './support/screens.ts';

test('a first tap previews and a second acts, one finger pans, two zoom, and a long press pings', async ({
  launch,
}) => {
  const { page } = await launch();
  await startTwoRooms(page);
  await activateFirstHero(page);
  await press(page, '[data-command="declare"][data-action="run"]');
  await boardAtRest(page);

  const screen = await page.context().newCDPSession(page);
  /** Each argument is where the fingers are at one moment. `whileHeld` runs before they lift. */
  async function touch(moments: ScreenPoint[][], whileHeld?: () => Promise<void>): Promise<void> {
    for (const [index, fingers] of moments.entries()) {
      const touchPoints = fingers.map((finger, id) => ({ ...finger, id }));
      await screen.send('Input.dispatchTouchEvent', {
        type: index === 0 ? 'touchStart' : 'touchMove',
        touchPoints,
      });
    }
    await whileHeld?.();
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
  const hero = firstHero(page);

  const space = await middleOf(offerAt(page, 'move', -1, 1));
  const before = await revisionOf(page);
  await touch([[space]]);
  await expect(page.getByRole('tooltip')).toContainText('Tap again to confirm');
  expect(await revisionOf(page)).toBe(before);
  await step(page, () => touch([[space]]));
  await expectFigureAt(hero, -1, 1);
  await boardAtRest(page);

  const { x, y } = await middleOf(hero);
  await touch([[{ x, y }], [{ x: x + 30, y }], [{ x: x + 60, y }]]);
  await expect.poll(async () => Math.round((await middleOf(hero)).x - x)).toBe(60);
  await expectFigureAt(hero, -1, 1);

  const { width } = await boxOf(hero);
  const apart = (gap: number): ScreenPoint[] => [-gap, gap].map((dx) => ({ x: x + dx, y }));
  await touch([apart(100), apart(75), apart(50)]);
  await expect.poll(async () => (await boxOf(hero)).width / width).toBeCloseTo(0.5, 1);

  const moved = await revisionOf(page);
  await touch([[await middleOf(offerAt(page, 'move', -1, 0))]], () =>
    expectFigureAt(page.locator('[data-ping]'), -1, 0),
  );
  expect(await revisionOf(page)).toBe(moved);
});
