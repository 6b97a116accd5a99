import type { LocalText } from '../../../core/text.ts';
import { reject } from '../../../files/bad-file.ts';
import { type Cell, cellAt, xOf, yOf } from '../../../grid/cell.ts';
import { edgeBetween } from '../../../grid/edge.ts';
import { type Scenario, scenarioSchema, type TileSpec } from '../../model/scenario/schema.ts';
import type { Point } from '../../model/scenario/vocabulary.ts';
import { TERRAIN } from '../../model/terrain.ts';
import { UNKNOWN } from '../bundle/bundle.ts';
import { IRON_KEY } from '../generator/lock.ts';
import { importCause } from './causes.ts';
import { best, flood } from './flood.ts';
import { cellForKey } from './locks.ts';
import { type Label, type Plan, withRef } from './plan.ts';
import { runsOf, segmentOf } from './segments.ts';
import { type PlannedTile, splitIntoTiles } from './tiles.ts';
import { makeFords, PARTY, type Ways } from './ways.ts';
import { idFrom, stockText } from './words.ts';

const MAX_TILES = 10_000;
const LONGEST_TEXT = 4000;

const LETTERS = [...'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const FIRST_IDEOGRAPH = 0x4e00;
/** A tile's key is one character, and no other run of letters is long enough. */
const keyOf = (index: number): string => LETTERS[index] ?? String.fromCodePoint(FIRST_IDEOGRAPH + index);

const pointOf = (cell: Cell): Point => [xOf(cell), yOf(cell)];

/** A file does not say its language, and one is enough. */
function authorsText(plan: Plan, lines: readonly string[]): LocalText | undefined {
  const text = [...new Set(lines)].join('\n').trim();
  const isSaid = plan.warnings.some(({ cause }) => cause.code === 'textCut');
  if (text.length > LONGEST_TEXT && !isSaid) plan.warn('textCut', { limit: LONGEST_TEXT });
  return text ? { en: text.slice(0, LONGEST_TEXT) } : undefined;
}

const notesOf = (labels: readonly Label[], tileNumber?: number): string[] =>
  labels.flatMap(({ number, notes }) => (notes ? withRef(number === tileNumber ? '' : number, notes) : []));

function rowsOf(plan: Plan, characterAt: (cell: Cell) => string | undefined): string[] {
  return Array.from({ length: plan.height }, (_, y) =>
    Array.from({ length: plan.width }, (_, x) => characterAt(cellAt(x, y)) ?? '.').join(''),
  );
}

const isSecretDoor = (plan: Plan, a: Cell, b: Cell): boolean =>
  plan.doors.get(edgeBetween(a, b))?.kind === 'secret';

/** A corridor with a secret door at every end. */
function isSecretPassage(plan: Plan, ways: Ways, { kind, cells }: PlannedTile): boolean {
  if (kind !== 'corridor' || cells.some((cell) => ways.start.includes(cell))) return false;
  const own = new Set(cells);
  const exits = cells.flatMap((cell) =>
    ways.steps(cell).flatMap((next) => (own.has(next) ? [] : [{ cell, next }])),
  );
  return exits.length > 1 && exits.every(({ cell, next }) => isSecretDoor(plan, cell, next));
}

/** Rooms keep the numbers that the file gave them, and the others follow on. */
function tileSpecs(plan: Plan, ways: Ways, tiles: readonly PlannedTile[]): Partial<TileSpec>[] {
  const labelsByCell = new Map<Cell, Label[]>();
  for (const label of plan.labels) {
    if (!labelsByCell.has(label.cell)) labelsByCell.set(label.cell, []);
    labelsByCell.get(label.cell)?.push(label);
  }
  const lastNumber = { room: best(plan.labels, ({ number }) => number ?? 0)?.number ?? 0, corridor: 0 };
  return tiles.map(({ kind, cells }) => {
    const labels = cells.flatMap((cell) => labelsByCell.get(cell) ?? []);
    const given = labels.find(({ number }) => number !== undefined)?.number;
    return {
      name: given ? stockText('room', { number: given }) : stockText(kind, { number: ++lastNumber[kind] }),
      secret: isSecretPassage(plan, ways, { kind, cells }),
      notes: authorsText(plan, notesOf(labels, given)),
    };
  });
}

function barriersOf(plan: Plan): Pick<Scenario, 'walls' | 'doors'> {
  const walls = [...plan.walls].filter((edge) => plan.joinsFloor(edge) && !plan.doors.has(edge));
  const doorEdges = [...plan.doors.keys()].filter((edge) => plan.joinsFloor(edge));
  const doors = runsOf(doorEdges, (a, b) => plan.doors.get(a) === plan.doors.get(b)).flatMap((run) => {
    const door = plan.doors.get(run[0] ?? 0);
    // A secret door is one square wide, so the rest of a wider one is wall.
    if (door?.kind === 'secret') walls.push(...run.splice(1));
    if (!door) return [];
    return { ...segmentOf(run), kind: door.kind, open: door.open, ...(door.locked && { key: IRON_KEY.id }) };
  });
  return { walls: runsOf(walls).map(segmentOf), doors };
}

function keyFor(
  plan: Plan,
  ways: Ways,
  { doors, levers }: Pick<Scenario, 'doors' | 'levers'>,
): Partial<Scenario> {
  const count = doors.filter(({ key }) => key).length;
  if (count === 0) return {};
  plan.warn('keyPlaced', { count });
  const cell = cellForKey(
    plan,
    ways,
    levers.map(({ at }) => cellAt(...at)),
  );
  return { keys: [IRON_KEY], treasure: [{ kind: 'key', key: IRON_KEY.id, at: pointOf(cell) }] };
}

/** The file's own last room, or else the farthest tile that holds the party and needs no secret door. */
function goalOf(
  plan: Plan,
  ways: Ways,
  tiles: readonly PlannedTile[],
): Pick<Scenario, 'objectives' | 'levers'> {
  const inTheOpen = flood(ways.start, (cell) =>
    ways.steps(cell).filter((next) => !isSecretDoor(plan, cell, next)),
  );
  const isClear = (cell: Cell): boolean => !plan.terrain.has(cell);
  const candidates = tiles.filter(
    ({ cells }) => cells.filter(isClear).length >= PARTY && !cells.some((cell) => ways.start.includes(cell)),
  );
  const goal =
    candidates.find(({ cells }) => cells.some((cell) => cell === plan.goal && inTheOpen.has(cell))) ??
    best(candidates, ({ cells }) => inTheOpen.get(cells[0] ?? 0) ?? -1);
  if (goal) {
    const tile = keyOf(tiles.indexOf(goal));
    return { objectives: [{ text: stockText('reach'), goal: { kind: 'reach', tile } }], levers: [] };
  }
  // On a single tile there is nowhere to go, and the game would be won as it began.
  const taken = new Set([...ways.start, ...ways.stairs.flat()]);
  const free = [...flood(ways.start, ways.steps).keys()].filter((cell) => !taken.has(cell));
  const at = free.findLast(isClear) ?? free[0] ?? 0;
  plan.terrain.delete(at);
  return {
    objectives: [{ text: stockText('pull'), goal: { kind: 'lever', lever: 'lever' } }],
    levers: [{ id: 'lever', name: stockText('lever'), icon: 'lever', at: pointOf(at) }],
  };
}

/** An empty dungeon that can be walked from its start to a goal. */
export function toScenario(plan: Plan, ways: Ways, title: string, picture: string | undefined): Scenario {
  const distances = flood(ways.start, ways.steps);
  const nearness = ({ cells }: PlannedTile): number => distances.get(cells[0] ?? 0) ?? 0;
  const tiles = splitIntoTiles(plan, [...distances.keys()]).sort((a, b) => nearness(a) - nearness(b));
  if (tiles.length > MAX_TILES) reject(importCause('tooMany', { what: 'tiles', limit: MAX_TILES }));
  makeFords(plan, ways, tiles);
  const goal = goalOf(plan, ways, tiles);
  const barriers = barriersOf(plan);
  const keyByCell = new Map(tiles.flatMap(({ cells }, index) => cells.map((cell) => [cell, keyOf(index)])));
  const terrainAt = (cell: Cell): string | undefined => {
    const terrain = plan.terrain.get(cell);
    return terrain && plan.floor.has(cell) ? TERRAIN[terrain].character : undefined;
  };
  const story = authorsText(plan, [plan.story ?? '']);
  const strays = plan.labels.filter(({ cell }) => !keyByCell.has(cell));
  return scenarioSchema.parse({
    formatVersion: 1,
    id: `imported-${idFrom(title)}`,
    version: '1.0',
    title: { en: title },
    author: UNKNOWN,
    licence: UNKNOWN,
    levels: { min: 1, max: 2 },
    summary: story ?? stockText('summary'),
    icon: 'treasure-map',
    ...(picture && plan.grid ? { background: { picture, ...plan.grid } } : {}),
    story: { intro: story ?? stockText('intro'), victory: stockText('victory'), defeat: stockText('defeat') },
    notes: authorsText(plan, [...plan.notes, ...notesOf(strays)]),
    floor: rowsOf(plan, (cell) => keyByCell.get(cell)),
    terrain: plan.terrain.size > 0 ? rowsOf(plan, terrainAt) : [],
    tiles: Object.fromEntries(tileSpecs(plan, ways, tiles).map((spec, index) => [keyOf(index), spec])),
    start: ways.start.map(pointOf),
    stairs: ways.stairs.map(([from, to]) => ({ from: pointOf(from), to: pointOf(to) })),
    ...barriers,
    ...goal,
    ...keyFor(plan, ways, { ...barriers, ...goal }),
  });
}
