import { reject } from '../../../files/bad-file.ts';
import { type Problem, warningAt } from '../../../files/problem.ts';
import { type Cell, cellAt, ORTHOGONALS, shift, xOf, yOf } from '../../../grid/cell.ts';
import { cellsBeside, type Edge, edgeBetween } from '../../../grid/edge.ts';
import { type DoorKind, MAX_SIDE } from '../../model/scenario/vocabulary.ts';
import type { Terrain } from '../../model/terrain.ts';
import { importCause, importWarning } from './causes.ts';
import type { Corrections, Grid, MapFormat, Part } from './corrections.ts';
import type { Pixels } from './pixels.ts';

/** Squares to visit, counting again where layers or shapes overlap. */
export const MAX_MAP_CELLS = 4_000_000;

/** Edges that share one of these, and lie in a row, make one wide door. */
export interface PlannedDoor {
  kind: DoorKind;
  open: boolean;
  locked?: boolean;
}

/** It takes a search or a key to go through. */
export const isGuarded = ({ kind, locked = false }: PlannedDoor): boolean => kind === 'secret' || locked;

export interface Label {
  cell: Cell;
  number?: number | undefined;
  notes?: string | undefined;
}

/** A note that no tile is numbered after carries its own number or letter. */
export const withRef = (ref: string | number | undefined, note: string): string =>
  ref ? `${ref}. ${note}` : note;

/** What every format is read into: squares and edges, counted from the map's top left corner. */
export class Plan {
  floor = new Set<Cell>();
  readonly walls = new Set<Edge>();
  readonly doors = new Map<Edge, PlannedDoor>();
  /** The file's secret and locked doors, where some may fall on no edge of the floor. */
  guardedDoors: PlannedDoor[] = [];
  readonly terrain = new Map<Cell, Terrain>();
  readonly labels: Label[] = [];
  /** A part that is cut off is then likely a pocket in the rock, and not a room that wants stairs. */
  isFloorGuessed = false;
  /** Storeys may be drawn side by side, so a part that is cut off but has a door wants stairs all the same. */
  mayHoldStoreys = false;
  /** Floor that is likely solid rock. If nothing leads there, it is dropped and is no loss. */
  rock = new Set<Cell>();
  entrance: Cell | undefined;
  goal: Cell | undefined;
  title: string | undefined;
  story: string | undefined;
  /** For the overlord, about the whole place. */
  readonly notes: string[] = [];
  /** Where the squares lie on the picture, if there is one. */
  grid: Grid | undefined;
  readonly warnings: Problem[] = [];
  /** The warnings that may explain a refusal, and are given with it. */
  readonly guesses: Problem[] = [];
  /** Edges that were a guess, for the preview to point at. */
  readonly doubts = new Set<Edge>();
  parts: Part[] = [];
  /** The error to give if there is no floor, where the format has a better one than the usual. */
  whyEmpty: Problem | undefined;
  /** Whether the ground outside the walls was kept, where the map has any. */
  outside: boolean | null = null;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    checkMapSize(width, height);
  }

  *cells(): Generator<Cell> {
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) yield cellAt(x, y);
    }
  }

  holds(cell: Cell): boolean {
    return this.cellAt(xOf(cell), yOf(cell)) !== undefined;
  }

  /** The square under a point, unless that is off the map. */
  cellAt(x: number, y: number): Cell | undefined {
    const isInside = x >= 0 && y >= 0 && x < this.width && y < this.height;
    return isInside ? cellAt(Math.floor(x), Math.floor(y)) : undefined;
  }

  joinsFloor(edge: Edge): boolean {
    return cellsBeside(edge).every((cell) => this.floor.has(cell));
  }

  /** The floor one step away, through any door. */
  readonly stepsFrom = (cell: Cell): Cell[] =>
    sidesOf(cell).filter((next) => {
      const edge = edgeBetween(cell, next);
      return this.floor.has(next) && (this.doors.has(edge) || !this.walls.has(edge));
    });

  /** The floor one step away, with nothing at all between. */
  readonly openStepsFrom = (cell: Cell): Cell[] =>
    this.stepsFrom(cell).filter((next) => !this.doors.has(edgeBetween(cell, next)));

  warnOfGuess(...cause: Parameters<typeof importWarning>): void {
    this.warn(...cause);
    this.guesses.push(...this.warnings.slice(-1));
  }

  warn(...cause: Parameters<typeof importWarning>): void {
    this.warnings.push(warningAt([], importWarning(...cause)));
  }
}

/** A file that has been parsed, and can be read again with each correction. */
export interface MapSource {
  format: MapFormat;
  picture: { hash: string; bytes: Uint8Array; width: number; height: number } | null;
  plan(corrections: Corrections): Plan;
  scenes?: Scenes;
}

/** Of a file that may hold several maps, each with its picture in another file. */
export interface Scenes {
  names: string[];
  /** The one that is read. */
  index: number;
  /** In squares: what its picture is stretched over. Throws BadFile. */
  size(): { x: number; y: number };
  read(index: number, picture: [NonNullable<MapSource['picture']>, Pixels] | null): MapSource;
}

export function checkMapSize(width: number, height: number): void {
  if (width > MAX_SIDE || height > MAX_SIDE)
    reject(importCause('mapTooLarge', { width, height, limit: MAX_SIDE }));
}

export const sidesOf = (cell: Cell): Cell[] => ORTHOGONALS.map(([dx, dy]) => shift(cell, dx, dy));
