import type { Page } from '@playwright/test';
import { board, boxOf } from '../../e2e/support/board.ts';
import { exploredTiles, layoutIn } from '../../shared/dungeon/board/ground.ts';
import { layoutOf } from '../../shared/dungeon/model/scenario/layout.ts';
import type { DungeonState } from '../../shared/dungeon/model/state.ts';
import { revealTile } from '../../shared/dungeon/rules/explore/reveal.ts';
import { react } from '../../shared/dungeon/rules/powers/react.ts';
import { Step } from '../../shared/dungeon/rules/step.ts';
import { atTable, displayOf, watchDrawing } from '../desktop/table.ts';
import { generatedDungeon, openingOf, setupFor } from '../games.ts';
import { atMost, check, type Measurement, type Row } from '../row.ts';
import { median, percentile } from '../timing.ts';

const SIDE = 200;
const FIGURES = 300;
const HEROES = 4;
const DRAGS = 10;
const MOVES_IN_A_DRAG = 30;
/** At 60 frames a second, a brisk 900 pixels a second. */
const PIXELS_A_MOVE = 15;

/** A generated dungeon, wholly explored, with monsters of its kinds spread evenly over its floor. */
function revealedGame(): DungeonState {
  const dungeon = generatedDungeon(SIDE);
  const layout = layoutOf(dungeon);
  const floor = layout.tiles.flatMap(({ cells }) => cells).filter((cell) => !layout.terrain.has(cell));
  const monsters = Array.from({ length: FIGURES - HEROES }, (_, index) => {
    const spec = dungeon.monsters[index % dungeon.monsters.length];
    const cell = floor[Math.floor(((index + 0.5) * floor.length) / (FIGURES - HEROES))];
    check(spec && cell, 'The dungeon is empty.');
    return { ...spec, at: layout.pointOf(cell), minHeroes: 1, maxHeroes: HEROES };
  });
  const step = new Step(openingOf(setupFor({ ...dungeon, monsters })).state, react);
  const explored = new Set(exploredTiles(step.state));
  for (const tile of layoutIn(step.state).tiles) {
    if (!explored.has(tile)) revealTile(step, tile);
  }
  return step.state;
}

/** Drags the map from the heroes towards its middle and beyond, always over ground that has yet to be painted. */
async function timeFrames(page: Page): Promise<number[]> {
  const { x, y, width, height } = await boxOf(board(page));
  const floor = await boxOf(page.locator('[data-floor]'));
  const centre = { x: x + width / 2, y: y + height / 2 };
  const angle = Math.atan2(floor.y + floor.height / 2 - centre.y, floor.x + floor.width / 2 - centre.x);
  const pointAt = (move: number): [number, number] => {
    const length = (MOVES_IN_A_DRAG / 2 - move) * PIXELS_A_MOVE;
    return [centre.x + Math.cos(angle) * length, centre.y + Math.sin(angle) * length];
  };

  const metrics = await page.context().newCDPSession(page);
  await metrics.send('Performance.enable');
  const scriptMs = async (): Promise<number> => {
    const all = (await metrics.send('Performance.getMetrics')).metrics;
    return (all.find(({ name }) => name === 'ScriptDuration')?.value ?? Number.NaN) * 1000;
  };
  const drawn = await page.evaluateHandle(() => {
    const frames = new Set<unknown>();
    window.onBoardDrawn = () => frames.add(document.timeline.currentTime);
    return frames;
  });

  const times: number[] = [];
  for (let drag = 0; drag < DRAGS; drag++) {
    await page.mouse.move(...pointAt(0));
    await page.mouse.down({ button: 'middle' });
    let before = await scriptMs();
    for (let move = 1; move <= MOVES_IN_A_DRAG; move++) {
      await page.mouse.move(...pointAt(move));
      await page.evaluate(() => new Promise(requestAnimationFrame));
      const after = await scriptMs();
      times.push(after - before);
      before = after;
    }
    await page.mouse.up({ button: 'middle' });
  }
  const end = await boxOf(page.locator('[data-floor]'));
  check(
    Math.hypot(end.x - floor.x, end.y - floor.y) > times.length * PIXELS_A_MOVE * 0.9,
    'The map did not follow.',
  );
  check((await drawn.evaluate(({ size }) => size)) >= times.length, 'Some moves were not drawn.');
  return times;
}

const measure = (): Promise<Measurement> =>
  atTable(revealedGame(), async ({ page }) => {
    const figures = await page.locator('[data-figure]').count();
    check(figures === FIGURES, `The board has ${figures} figures.`);
    await watchDrawing(page);
    const start = performance.now();
    const times = await timeFrames(page);
    const rate = Math.round((times.length * 1000) / (performance.now() - start));
    const spread = { 'frames a second': rate, median: median(times), slowest: Math.max(...times) };
    const late = { 'over 4 ms': times.filter((time) => time > 4).length };
    return { ours: percentile(times, 0.95), notes: { ...(await displayOf(page)), ...spread, ...late } };
  });

export const rows: Row[] = [
  {
    name: 'frame: script time while panning a revealed 200×200 map with 300 figures, 95th percentile',
    unit: 'ms',
    target: atMost(4),
    measure,
  },
];
