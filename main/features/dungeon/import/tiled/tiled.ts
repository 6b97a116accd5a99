import { importCause } from '../../../../../shared/dungeon/authoring/import/causes.ts';
import {
  type Corrections,
  type Part,
  type Role,
  TERRAIN_ROLES,
} from '../../../../../shared/dungeon/authoring/import/corrections.ts';
import { hangDoors } from '../../../../../shared/dungeon/authoring/import/door-cells.ts';
import { keepEnclosedFloor } from '../../../../../shared/dungeon/authoring/import/enclosed.ts';
import { type Box, boxRound } from '../../../../../shared/dungeon/authoring/import/flood.ts';
import { fitted } from '../../../../../shared/dungeon/authoring/import/foreign-json.ts';
import { type MapSource, Plan, sidesOf } from '../../../../../shared/dungeon/authoring/import/plan.ts';
import { DOOR_KINDS, type DoorKind } from '../../../../../shared/dungeon/model/scenario/vocabulary.ts';
import { reject } from '../../../../../shared/files/bad-file.ts';
import { errorAt, excerpt } from '../../../../../shared/files/problem.ts';
import type { Cell } from '../../../../../shared/grid/cell.ts';
import { boxOfTiles, type Layer, layersOf } from './layers.ts';
import { boxOfSpots, Marks } from './marks.ts';
import { type Guess, guessParts, isSpecific, roleOfShape } from './roles.ts';
import { type TiledMap, tiledSchema } from './schema.ts';
import { warnOfGuesses } from './warnings.ts';

type TileParts = ReadonlyMap<number | null, Role>;

/** What the tiles cover. Objects can stray far outside that, so they count only where there are no tiles. */
function extentOf(layers: readonly Layer[]): Box {
  const tiled = layers.filter(({ tiles }) => tiles.length > 0);
  if (tiled.length > 0) return boxRound(tiled.map(({ tiles }) => boxOfTiles(tiles)));
  const { x, y, width, height } = boxOfSpots(
    layers.flatMap(({ shapes }) => shapes.flatMap(({ spots }) => spots)),
  );
  const [left, top] = [Math.floor(x), Math.floor(y)];
  return { x: left, y: top, width: Math.ceil(x + width) - left, height: Math.ceil(y + height) - top };
}

/** A map of walls alone has its floor between them. */
function floorBetweenWalls(plan: Plan, blocks: ReadonlySet<Cell>, outside: boolean | null): void {
  plan.floor = new Set([...plan.cells()].filter((cell) => !blocks.has(cell)));
  keepEnclosedFloor(plan, outside);
}

function layOut(plan: Plan, marks: Marks, outside: boolean | null): void {
  const doorways = new Map<Cell, DoorKind>();
  for (const kind of DOOR_KINDS) {
    for (const cell of marks.cells(kind)) doorways.set(cell, kind);
  }
  const blocks = new Set([...marks.cells('wall')].filter((cell) => !doorways.has(cell)));
  const hasWallsOnly = marks.cells('floor').size === 0 && blocks.size + plan.walls.size > 0;
  // A floor layer often runs on under the walls and beyond them.
  plan.isFloorGuessed = blocks.size + plan.walls.size > 0;
  if (hasWallsOnly) floorBetweenWalls(plan, new Set([...blocks, ...doorways.keys()]), outside);
  for (const terrain of TERRAIN_ROLES) {
    for (const cell of marks.cells(terrain)) plan.terrain.set(cell, terrain);
  }
  for (const cell of [...marks.cells('floor'), ...doorways.keys(), ...plan.terrain.keys()]) {
    if (!blocks.has(cell)) plan.floor.add(cell);
  }
  // A start on a layer of its own may be the only thing drawn on its square, but it makes no map alone.
  const [start] = marks.cells('start');
  if (start !== undefined && sidesOf(start).some((cell) => plan.floor.has(cell))) {
    plan.floor.add(start);
    plan.entrance = start;
  }
  hangDoors(plan, doorways);
}

/** The role of a tile, where its layer has the role given. */
function roleOfTile(id: number, layer: Part, parts: TileParts, { roles }: Corrections, guess: Guess): Role {
  const own = parts.get(id);
  if (own === undefined) return layer.role;
  const corrected = roles[`tile:${id}`];
  // A door or a lake has a collision shape too, so a layer that says what it holds outweighs a hint.
  if (!corrected && guess.hinted.has(id) && isSpecific(layer.role)) return layer.role;
  // The author's word on a layer outweighs the guess that one of its tiles is plain floor.
  return own === 'floor' ? (corrected ?? roles[layer.key] ?? own) : own;
}

function markLayer(
  marks: Marks,
  { tiles, shapes }: Layer,
  part: Part,
  roleOf: (id: number) => Role,
  guess: Guess,
): void {
  for (const tile of tiles) {
    marks.addTile(tile, roleOf(tile.id), guess.hinted.has(tile.id) && !isSpecific(part.role));
    if (!isSpecific(part.role) && !isSpecific(roleOf(tile.id)))
      marks.addSides(tile, guess.facts.get(tile.id)?.sides ?? []);
  }
  for (const shape of shapes) {
    if (shape.text !== undefined) {
      marks.addNote(shape, shape.text);
      continue;
    }
    const own = roleOfShape(shape) ?? (shape.tile === undefined ? part.role : roleOf(shape.tile));
    // A picture stretched over the map is scenery, even if it is called the ground.
    marks.addShape(shape, own === 'floor' && shape.tile ? part.role : own);
  }
}

function planOf(map: TiledMap, layers: readonly Layer[], guess: Guess, corrections: Corrections): Plan {
  const { roles, outside } = corrections;
  const extent = extentOf(layers);
  const plan = new Plan(extent.width, extent.height);
  plan.parts = guess.parts.map((part) => ({ ...part, role: roles[part.key] ?? part.role }));
  const tileParts: TileParts = new Map(plan.parts.map(({ tile, role }) => [tile, role]));
  const marks = new Marks(plan, extent);
  const read = layers.filter((layer, index) => {
    const corrected = roles[`layer:${index}`];
    return corrected ? corrected !== 'ignore' : !guess.leftOut.has(layer);
  });
  const isRead = new Set(read);
  for (const [index, layer] of layers.entries()) {
    const part = plan.parts[index] as Part;
    const roleOf = (id: number): Role => roleOfTile(id, part, tileParts, corrections, guess);
    if (isRead.has(layer)) markLayer(marks, layer, part, roleOf, guess);
  }
  layOut(plan, marks, outside);
  warnOfGuesses(plan, map, layers, isRead, guess);
  if (layers.every(({ tiles }) => tiles.length === 0))
    plan.whyEmpty = errorAt([], importCause('noFloorLayer'));
  return plan;
}

/** Tiled's JSON, or its XML once `tmxAsJson` has reshaped it. No tileset or picture that it names is opened. */
export function readTiled(json: unknown): MapSource {
  const map = fitted(tiledSchema, json);
  if (map.orientation !== 'orthogonal') reject(importCause('notSquare', { name: excerpt(map.orientation) }));
  const layers = layersOf(map);
  const guess = guessParts(map, layers);
  return { format: 'tiled', picture: null, plan: (corrections) => planOf(map, layers, guess, corrections) };
}
