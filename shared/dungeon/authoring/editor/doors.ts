import { type Cell, cellAt, shift } from '../../../grid/cell.ts';
import { cellsBeside, type Edge, edgeBetween, edgesOf, endsOf, isHorizontal } from '../../../grid/edge.ts';
import type { Scenario } from '../../model/scenario/schema.ts';
import type { DoorKind, Point } from '../../model/scenario/vocabulary.ts';
import { entriesNear } from './entry-index.ts';
import { rockAmong, type TileStyle, withTiles } from './floor.ts';
import { rectangleRound } from './layers.ts';
import { withIds } from './names.ts';
import { planOf } from './plan.ts';
import { spliced } from './splices.ts';
import { hasFloorOnBothSides } from './things.ts';
import { segmentsOf } from './tidy.ts';

const DOOR_WIDTH = 2;

function alongLine(edge: Edge, step: number): Edge {
  const cell = edge >> 1;
  return (isHorizontal(edge) ? shift(cell, step, 0) : shift(cell, 0, step)) * 2 + (edge & 1);
}

/** How far a place, in cell units, is from the middle of an edge. */
function gapTo(edge: Edge, [x, y]: Point): number {
  const { x1, y1, x2, y2 } = endsOf(edge);
  return Math.hypot((x1 + x2) / 2 - x, (y1 + y2) / 2 - y);
}

const tilesBeside = (scenario: Scenario, edge: Edge): string =>
  String(cellsBeside(edge).map((cell) => planOf(scenario).tileAt(cell)?.key));

function isBetweenTiles(scenario: Scenario, edge: Edge): boolean {
  const [a, b] = cellsBeside(edge).map((cell) => planOf(scenario).tileAt(cell));
  return a !== b;
}

export const edgesNear = (place: Point): Edge[] =>
  edgesOf(cellAt(Math.floor(place[0]), Math.floor(place[1]))).sort(
    (a, b) => gapTo(a, place) - gapTo(b, place),
  );

/** The side of the cell that a door is meant for: where two tiles meet or a wall stands, if there is such a side. */
function doorEdgeAt(scenario: Scenario, place: Point): Edge | undefined {
  const edges = edgesNear(place).filter((edge) => hasFloorOnBothSides(scenario, edge));
  return edges.find((edge) => isBetweenTiles(scenario, edge) || planOf(scenario).walls.has(edge)) ?? edges[0];
}

/** The whole straight border between the same two tiles that an edge is part of. */
function openingOf(scenario: Scenario, edge: Edge): Edge[] {
  const continues = (other: Edge): boolean => tilesBeside(scenario, other) === tilesBeside(scenario, edge);
  let first = edge;
  while (continues(alongLine(first, -1))) first = alongLine(first, -1);
  const opening: Edge[] = [];
  for (let next = first; continues(next); next = alongLine(next, 1)) opening.push(next);
  return opening;
}

/** The edges of a door put at a place. A secret door is 1 wide (V3.6), and any other 2 if there is room. */
export function doorEdgesAt(scenario: Scenario, place: Point, kind: DoorKind): Edge[] {
  const edge = doorEdgeAt(scenario, place);
  if (edge === undefined) return [];
  return openingOf(scenario, edge)
    .filter((other) => [undefined, planOf(scenario).doorAt(edge)].includes(planOf(scenario).doorAt(other)))
    .filter((other) => [-1, 0, 1].some((step) => alongLine(edge, step) === other))
    .sort((a, b) => gapTo(a, place) - gapTo(b, place))
    .slice(0, kind === 'secret' ? 1 : DOOR_WIDTH)
    .sort((a, b) => a - b);
}

/** The edges that a drag follows, along the grid line nearest to where it began. */
export function edgesDragged(scenario: Scenario, from: Point, to: Point): Edge[] {
  const along = Math.abs(to[0] - from[0]) >= Math.abs(to[1] - from[1]) ? 0 : 1;
  const [start, end] = [Math.round(from[along]), Math.round(to[along])];
  const line = Math.round(from[along === 0 ? 1 : 0]);
  const cornerAt = (at: number): Point => (along === 0 ? [at, line] : [line, at]);
  const edges =
    start === end
      ? edgesNear(from).slice(0, 1)
      : planOf(scenario).edgesAlong({ from: cornerAt(start), to: cornerAt(end) });
  return edges.filter((edge) => hasFloorOnBothSides(scenario, edge));
}

export function withWall(scenario: Scenario, edges: readonly Edge[]): Scenario {
  const open = edges.filter((edge) => !planOf(scenario).walls.has(edge));
  return open.length === 0 ? scenario : { ...scenario, walls: [...scenario.walls, ...segmentsOf(open)] };
}

/** It takes over from any door in its way, with its lock and its triggers. Where two tiles meet, the rest of the opening is walled up. */
export function withDoor(scenario: Scenario, edges: readonly Edge[], kind: DoorKind): Scenario {
  const [segment] = segmentsOf(edges);
  const [first] = edges;
  if (!segment || first === undefined) return scenario;
  const plan = planOf(scenario);
  const opening = isBetweenTiles(scenario, first) ? openingOf(scenario, first) : [];
  const isWider = opening.some((edge) => !edges.includes(edge));
  const walled = withWall(
    scenario,
    isWider ? opening.filter((edge) => edges.includes(edge) || !plan.doorAt(edge)) : [],
  );
  const inTheWay = entriesNear('doors', scenario.doors, rectangleRound([segment.from, segment.to])).filter(
    ([, door]) => plan.edgesAlong(door).some((edge) => edges.includes(edge)),
  );
  const others = spliced(
    scenario.doors,
    inTheWay.map(([at]) => ({ at, removed: 1, added: [] })),
  );
  const former = inTheWay[0]?.[1];
  return withIds({ ...walled, doors: [...others, { open: false, ...former, ...segment, kind }] });
}

/** Digs a line as a secret passage, with a secret door wherever it runs into other floor. */
export function withPassage(scenario: Scenario, line: readonly Cell[], style: TileStyle): Scenario {
  const rock = new Set(rockAmong(scenario, line));
  const beyond = (end?: Cell, before?: Cell): Cell[] =>
    end === undefined || before === undefined ? [] : [2 * end - before];
  const course = [...beyond(line[0], line[1]), ...line, ...beyond(line.at(-1), line.at(-2))];
  const dug = withTiles(scenario, [...rock], style);
  return course.slice(1).reduce((result, cell, index) => {
    const before = course[index] ?? cell;
    const edge = edgeBetween(before, cell);
    const isMouth = rock.has(before) !== rock.has(cell) && hasFloorOnBothSides(dug, edge);
    return isMouth ? withDoor(result, [edge], 'secret') : result;
  }, dug);
}
