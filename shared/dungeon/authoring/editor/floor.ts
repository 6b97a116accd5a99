import type { Language } from '../../../core/text.ts';
import { type Cell, cellAt, ORTHOGONALS, shift } from '../../../grid/cell.ts';
import { footprint, placeAt } from '../../../grid/footprint.ts';
import { catalogue } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/authoring/editor-floor.ts';
import * as fr from '../../../locales/fr/authoring/editor-floor.ts';
import type { Scenario, TileSpec } from '../../model/scenario/schema.ts';
import { type Point, type Theme, ZONE_SIDE } from '../../model/scenario/vocabulary.ts';
import { TERRAIN, type Terrain } from '../../model/terrain.ts';
import { clustersOf } from './clusters.ts';
import { cellOf, isOnSheet, pointOf, rectangleRound } from './layers.ts';
import { freshName, freshTileKey } from './names.ts';
import { planOf, tileKeysOf } from './plan.ts';
import { firstCellsOf, painted } from './rows.ts';

const phrases = catalogue({ en, fr });

const NOUNS = phrases.nouns;

export interface TileStyle {
  noun: keyof typeof NOUNS;
  theme: Theme;
  language: Language;
}

export const rockAmong = (scenario: Scenario, cells: readonly Cell[]): Cell[] =>
  cells.filter((cell) => isOnSheet(cell) && !planOf(scenario).tileAt(cell));

export const floorAmong = (scenario: Scenario, cells: readonly Cell[]): Cell[] =>
  cells.filter((cell) => planOf(scenario).tileAt(cell));

function withTile(
  scenario: Scenario,
  cells: readonly Cell[],
  { noun, theme, language }: TileStyle,
): Scenario {
  const key = freshTileKey(scenario);
  const name = freshName(NOUNS[noun], language, Object.values(scenario.tiles));
  const tile: TileSpec = { name, theme, secret: noun === 'passage' };
  return {
    ...scenario,
    floor: painted(scenario.floor, cells, key),
    tiles: { ...scenario.tiles, [key]: tile },
  };
}

/** Makes a tile of each group of these cells that hangs together. */
export function withTiles(scenario: Scenario, cells: readonly Cell[], style: TileStyle): Scenario {
  return clustersOf(cells.filter(isOnSheet)).reduce(
    (result, piece) => withTile(result, piece, style),
    scenario,
  );
}

/** A room is dug round whatever floor is already there. One drawn wholly on floor is split off from it. */
export function roomCells(scenario: Scenario, cells: readonly Cell[]): Cell[] {
  const rock = rockAmong(scenario, cells);
  return rock.length > 0 ? rock : cells.filter(isOnSheet);
}

/** The cells of a line with one bend, in order. It sets off along the longer side, unless it is `flipped`. */
export function elbow(from: Point, to: Point, flipped: boolean): Cell[] {
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  const legs: Point[][] = [
    Array.from({ length: Math.abs(across) }, () => [Math.sign(across), 0]),
    Array.from({ length: Math.abs(down) }, () => [0, Math.sign(down)]),
  ];
  if (Math.abs(across) < Math.abs(down) !== flipped) legs.reverse();
  let cell = cellOf(from);
  return [
    cell,
    ...legs.flat().map((step) => {
      cell = shift(cell, ...step);
      return cell;
    }),
  ];
}

/** A line made so many cells wide, to the south and the east, but no longer. */
export function widened(line: readonly Cell[], width: number): Cell[] {
  const isAcross = (a?: Cell, b?: Cell): boolean =>
    a !== undefined && b !== undefined && Math.abs(a - b) === 1;
  const isDown = (a?: Cell, b?: Cell): boolean => a !== undefined && b !== undefined && !isAcross(a, b);
  const cells = line.flatMap((cell, index) => {
    const beside = [line[index - 1], line[index + 1]];
    const wide = line.length === 1 || beside.some((other) => isDown(cell, other)) ? width : 1;
    const high = line.length === 1 || beside.some((other) => isAcross(cell, other)) ? width : 1;
    return footprint([wide, high], placeAt(cell));
  });
  return [...new Set(cells)];
}

/** Adds the cells to the tile where the stroke began, or else to one that it touches, or else to a new one. */
export function withFloorPainted(scenario: Scenario, cells: readonly Cell[], style: TileStyle): Scenario {
  const plan = planOf(scenario);
  const touched = [...cells, ...cells.flatMap((cell) => ORTHOGONALS.map((step) => shift(cell, ...step)))];
  const tile = touched.map((cell) => plan.tileAt(cell)).find(Boolean);
  if (!tile) return withTiles(scenario, cells, style);
  const beganOnIt = plan.tileAt(cells[0] ?? 0) === tile;
  return {
    ...scenario,
    floor: painted(scenario.floor, beganOnIt ? cells : rockAmong(scenario, cells), tile.key),
  };
}

export function withTerrain(scenario: Scenario, cells: readonly Cell[], terrain: Terrain | null): Scenario {
  const character = terrain && TERRAIN[terrain].character;
  return { ...scenario, terrain: painted(scenario.terrain, floorAmong(scenario, cells), character) };
}

/** The corner of the zone that a point lies in. All zones keep to the grid of the first. */
export function zoneCorner(scenario: Scenario, [x, y]: Point): Point {
  const [left, top] = pointOf(
    firstCellsOf(scenario.floor).get(tileKeysOf(scenario.tiles)[0] ?? '') ?? cellAt(0, 0),
  );
  const snapped = (at: number, origin: number): number =>
    origin + Math.floor((at - origin) / ZONE_SIDE) * ZONE_SIDE;
  return [snapped(x, left), snapped(y, top)];
}

/** The cells of each zone that the rectangle between two points touches. */
export function zonesBetween(scenario: Scenario, from: Point, to: Point): Cell[][] {
  const { at: first, to: last } = rectangleRound([from, to].map((point) => zoneCorner(scenario, point)));
  const zones: Cell[][] = [];
  for (let y = first[1]; y <= last[1]; y += ZONE_SIDE) {
    for (let x = first[0]; x <= last[0]; x += ZONE_SIDE)
      zones.push(footprint([ZONE_SIDE, ZONE_SIDE], placeAt(cellAt(x, y))));
  }
  return zones.filter((zone) => zone.every(isOnSheet));
}

/** A zone that is already there takes the new theme. */
export function withZones(scenario: Scenario, zones: readonly Cell[][], style: TileStyle): Scenario {
  const plan = planOf(scenario);
  const tiles = { ...scenario.tiles };
  for (const tile of zones.flatMap(([corner = 0]) => plan.tileAt(corner) ?? []))
    tiles[tile.key] = { ...tile.spec, theme: style.theme };
  const fresh = zones.filter(([corner = 0]) => !plan.tileAt(corner));
  return fresh.reduce((result, zone) => withTile(result, zone, style), { ...scenario, tiles });
}
