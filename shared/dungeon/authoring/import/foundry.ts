import { excerpt } from '../../../files/problem.ts';
import { valueAt } from '../../../files/schema-walk.ts';
import { type FoundryScene, type FoundryWall, parseScene, type SceneJson } from './foundry-file.ts';
import { type Storey, storeysOf } from './foundry-storeys.ts';
import { doorEdges, edgesAlong, type Spot, type WallLines } from './lines.ts';
import { guessFloor, type Pixels } from './pixels.ts';
import type { Picture } from './plain-picture.ts';
import { isGuarded, type MapSource, Plan, type PlannedDoor } from './plan.ts';
import { checkLines, findFloor } from './walled-floor.ts';

const SQUARE_GRID = 1;
const DOOR = { none: 0, secret: 2 };
/** The sight of a terrain wall, up to version 0.8 and since. */
const LIMITED_SIGHT = [2, 10];
const DOOR_STATE = { open: 1, locked: 2 };

/** Where a scene lies on its grid, in squares. */
interface Frame {
  /** Of the picture. */
  size: Spot;
  /** How far into the map's first square the picture begins. */
  inset: Spot;
  /** From pixels of the padded canvas. */
  onMap(x: number, y: number): Spot;
}

function frameOf({ grid, width, height, padding, background, shiftX, shiftY }: FoundryScene): Frame {
  const pixels = typeof grid === 'number' ? grid : grid.size;
  // Foundry multiplies by the inverse, and dividing would round some margins to another square.
  const margin = (length: number): number => Math.ceil(padding * length * (1 / pixels));
  const corner = {
    x: margin(width) - (background.offsetX ?? shiftX) / pixels,
    y: margin(height) - (background.offsetY ?? shiftY) / pixels,
  };
  const first = { x: Math.round(corner.x), y: Math.round(corner.y) };
  return {
    size: { x: width / pixels, y: height / pixels },
    inset: { x: corner.x - first.x, y: corner.y - first.y },
    onMap: (x, y) => ({ x: x / pixels - first.x, y: y / pixels - first.y }),
  };
}

const endsOf = ({ c }: FoundryWall, { onMap }: Frame): [Spot, Spot] => [onMap(c[0], c[1]), onMap(c[2], c[3])];
const isSeenThrough = ({ sight, sense }: FoundryWall): boolean => (sight ?? sense) === 0;
const isDoor = ({ door }: FoundryWall): boolean => door !== DOOR.none;

/** Terrain walls go round hedges and boulders, so where they are the rule, play is between them and not inside. */
function isOpenAir({ walls }: FoundryScene): boolean {
  return walls.filter(({ sight, sense }) => LIMITED_SIGHT.includes(sight ?? sense)).length > walls.length / 2;
}

function doorOf(wall: FoundryWall): PlannedDoor {
  const plainKind = isSeenThrough(wall) ? 'portcullis' : 'door';
  return {
    kind: wall.door === DOOR.secret ? 'secret' : plainKind,
    // A secret door that was left open in a game is still for these heroes to find.
    open: wall.ds === DOOR_STATE.open && wall.door !== DOOR.secret,
    locked: wall.ds === DOOR_STATE.locked,
  };
}

function linesOf({ walls }: FoundryScene, frame: Frame): WallLines {
  const doors = walls.filter(isDoor).map((wall) => ({ ends: endsOf(wall, frame), door: doorOf(wall) }));
  return {
    walls: walls.filter((wall) => !isDoor(wall) && wall.move !== 0).map((wall) => endsOf(wall, frame)),
    // Where two doors fall on one edge, a secret or a lock goes last and wins.
    doors: doors.toSorted((a, b) => Number(isGuarded(a.door)) - Number(isGuarded(b.door))),
  };
}

function addLines(plan: Plan, { walls, doors }: WallLines): void {
  for (const edge of walls.flatMap((line) => edgesAlong(plan, line))) plan.walls.add(edge);
  for (const { ends, door } of doors) {
    for (const edge of doorEdges(plan, ...ends)) {
      plan.walls.add(edge);
      plan.doors.set(edge, door);
    }
  }
}

/** This game has one kind of wall, one grid and one storey. */
function warnOfDifferences(plan: Plan, scene: FoundryScene, frame: Frame): void {
  const walls = scene.walls.filter((wall) => !isDoor(wall));
  const solid = walls.filter(({ move }) => move !== 0);
  const isFarOff = ({ x, y }: Spot): boolean => x < -1 || y < -1 || x > plan.width + 1 || y > plan.height + 1;
  const counts = [
    ['clearWalls', solid.filter((wall) => isSeenThrough(wall) || wall.dir !== 0).length],
    ['passableWalls', walls.length - solid.length],
    ['wallsOffPicture', scene.walls.filter((wall) => endsOf(wall, frame).every(isFarOff)).length],
  ] as const;
  for (const [warning, count] of counts) {
    if (count > 0) plan.warn(warning, { count });
  }
  const gridType = (typeof scene.grid === 'number' ? undefined : scene.grid.type) ?? scene.gridType;
  if (gridType !== SQUARE_GRID) plan.warn('notSquareGrid');
  if (scene.levels.length > 1) plan.warn('severalLevels', { count: scene.levels.length });
}

/** Without its folders, for the author to look for. It is never opened. */
function pictureNameOf({ background, img }: FoundryScene): string {
  const name = (background.src ?? img ?? '').split(/[/\\]/).at(-1) ?? '';
  try {
    return excerpt(decodeURIComponent(name));
  } catch {
    return excerpt(name);
  }
}

function planOf(scene: FoundryScene, shown: [Picture, Pixels] | null, outside: boolean | null): Plan {
  const frame = frameOf(scene);
  const { size, inset } = frame;
  const squares = (axis: 'x' | 'y'): number => Math.max(1, Math.round(inset[axis] + size[axis]));
  const plan = new Plan(squares('x'), squares('y'));
  plan.title = scene.name;
  plan.mayHoldStoreys = true;
  const [picture, pixels = null] = shown ?? [];
  if (picture) {
    const cellPixels = picture.width / size.x;
    plan.grid = { cellPixels, origin: [0 - inset.x * cellPixels, 0 - inset.y * cellPixels] };
  } else {
    const name = pictureNameOf(scene);
    plan.warn(name ? 'pictureApart' : 'noPicture', { name });
  }

  const lines = linesOf(scene, frame);
  checkLines([...lines.walls, ...lines.doors.map(({ ends }) => ends)], size);
  addLines(plan, lines);
  if (plan.walls.size === 0) guessFloor(plan, pixels);
  else findFloor(plan, lines, outside ?? (isOpenAir(scene) || null));
  plan.guardedDoors = lines.doors.map(({ door }) => door).filter(isGuarded);
  for (const note of scene.notes) {
    const { x, y } = frame.onMap(note.x, note.y);
    const cell = plan.cellAt(x, y);
    if (cell !== undefined) plan.labels.push({ cell, notes: note.text });
    else if (note.text) plan.notes.push(note.text);
  }
  warnOfDifferences(plan, scene, frame);
  return plan;
}

function sourceOf(all: readonly Storey[], index: number, shown: [Picture, Pixels] | null): MapSource {
  let parsed: FoundryScene | undefined;
  const scene = (): FoundryScene => {
    parsed ??= parseScene(all[index]?.json() ?? {});
    return parsed;
  };
  return {
    format: 'foundry',
    picture: shown?.[0] ?? null,
    plan: ({ outside }) => planOf(scene(), shown, outside ?? (all[index]?.isUpstairs ? false : null)),
    scenes: {
      names: all.map(({ name }, each) => name || String(each + 1)),
      index,
      size: () => frameOf(scene()).size,
      read: (other, picture) => sourceOf(all, other, picture),
    },
  };
}

/** A pack opens on its first scene that has walls. */
export function readFoundry(scenes: readonly SceneJson[]): MapSource {
  const all = scenes.flatMap(storeysOf);
  const walled = all.findIndex(({ json }) => valueAt(json(), ['walls', 0]) !== undefined);
  const source = sourceOf(all, Math.max(0, walled), null);
  // With no other scene to choose, a damaged one is refused at once.
  if (all.length === 1) source.scenes?.size();
  return source;
}
