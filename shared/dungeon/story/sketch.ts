import type { Sketch } from '../../core/game-story.ts';
import { type Cell, distance, xOf, yOf } from '../../grid/cell.ts';
import { type Edge, endsOf } from '../../grid/edge.ts';
import { boundsOf } from '../authoring/import/flood.ts';
import { TERRAIN_LOOKS } from '../authoring/print/ground.ts';
import { COLOURS } from '../authoring/print/pen.ts';
import type { DungeonState } from '../model/state.ts';
import { TERRAIN_KINDS } from '../model/terrain.ts';
import { figureViews } from '../view/figures.ts';
import type { FigureView, MapView } from '../view/schema.ts';
import type { Played } from './attacks.ts';
import { watchedView } from './eyes.ts';
import { type Trail, trailsOf } from './trails.ts';

type Shape = Sketch['shapes'][number];

const MOST_FRAMES = 800;
const NEVER = Number.MAX_SAFE_INTEGER;
const RANK_COLOURS = { normal: '#1c1210', master: '#a8231b', boss: '#6b2a86' };

const squares = (cells: readonly Cell[], inset = 0): string => {
  const side = 1 - inset * 2;
  return cells.map((cell) => `M${xOf(cell) + inset} ${yOf(cell) + inset}h${side}v${side}h${-side}z`).join('');
};

const lines = (edges: readonly Edge[]): string =>
  edges
    .map(endsOf)
    .map(({ x1, y1, x2, y2 }) => `M${x1} ${y1}L${x2} ${y2}`)
    .join('');

/** Each hero keeps to a lane of their own, so that trails through one door can all be seen. */
function trailShape({ colour, cells }: Trail, lane: number): Shape {
  const offset = 0.29 + (lane % 4) * 0.14;
  const moves = cells.map((cell, index) => {
    const isJoined = index > 0 && distance(cell, cells[index - 1] ?? cell) <= 2;
    return `${isJoined ? 'L' : 'M'}${(xOf(cell) + offset).toFixed(2)} ${(yOf(cell) + offset).toFixed(2)}`;
  });
  return { path: moves.join(''), stroke: colour, width: 0.11, opacity: 0.9 };
}

function mapShapes(map: MapView, steps: Played): Shape[] {
  const revealedAt = (id: number): number =>
    steps.findIndex(({ events }) => events.some(({ cue }) => cue?.kind === 'reveal' && cue.tileId === id));
  const floors = map.tiles.map(({ id, cells, hidden }) => ({
    path: squares(cells),
    fill: '#524b40',
    stroke: '#3d382f',
    width: 0.03,
    from: hidden ? NEVER : Math.max(0, revealedAt(id)),
  }));
  const terrain = TERRAIN_KINDS.map((kind) => ({
    path: squares(
      map.terrain.filter((each) => each.kind === kind).map(({ cell }) => cell),
      0.06,
    ),
    fill: TERRAIN_LOOKS[kind].wash,
    opacity: 0.45,
  }));
  const doors = (isSecret: boolean): Edge[] =>
    map.doors.filter(({ kind }) => (kind === 'secret') === isSecret).flatMap(({ edges }) => edges);
  return [
    ...floors,
    ...terrain,
    {
      path: squares(
        map.treasure.map(({ cell }) => cell),
        0.28,
      ),
      fill: '#e0b23c',
      stroke: COLOURS.ink,
      width: 0.05,
    },
    { path: lines(map.walls), stroke: '#b8ab92', width: 0.2 },
    { path: lines(doors(false)), stroke: '#d9893d', width: 0.22 },
    { path: lines(doors(true)), stroke: COLOURS.secret, width: 0.22 },
  ];
}

function framesOf(steps: Played): Pick<Sketch, 'tokens' | 'frames'> {
  const tokens: Sketch['tokens'] = [];
  const indexes = new Map<string, number>();
  function placeOf({
    id,
    name,
    icon,
    colour,
    rank,
    cells,
    life,
    maxLife,
  }: FigureView): [number, number, number, number] {
    const { x, y, width, height } = boundsOf(cells);
    if (!indexes.has(id)) {
      indexes.set(id, tokens.length);
      tokens.push({
        name,
        icon,
        colour: colour ?? RANK_COLOURS[rank ?? 'normal'],
        size: Math.min(width, height),
      });
    }
    return [indexes.get(id) ?? 0, x + width / 2, y + height / 2, Math.round((life / maxLife) * 100) / 100];
  }

  const every = Math.ceil(steps.length / MOST_FRAMES);
  const frames: Sketch['frames'] = [];
  for (const [step, { state }] of steps.entries()) {
    const isLast = step === steps.length - 1;
    if (step % every !== 0 && !isLast) continue;
    const places = figureViews(state, false)
      .filter(({ cells }) => cells.length > 0)
      .map(placeOf);
    const hasChanged = String(places) !== String(frames.at(-1)?.places);
    if (hasChanged || isLast) frames.push({ step, round: Math.max(1, state.round), places });
  }
  return { tokens, frames };
}

/** The whole map once the game is over, and until then only what the heroes have found. */
export function dungeonSketch(steps: Played, last: DungeonState): Sketch {
  const { map } = watchedView(last, last.result !== null);
  const { x, y, width, height } = boundsOf(map.tiles.flatMap(({ cells }) => cells));
  const shapes = [...mapShapes(map, steps), ...trailsOf(steps, last).map(trailShape)];
  return {
    box: { x: x - 1, y: y - 1, width: width + 2, height: height + 2 },
    shapes: shapes.filter(({ path }) => path !== ''),
    ...framesOf(steps),
  };
}
