import type { Language } from '../../../core/text.ts';
import type { Cell } from '../../../grid/cell.ts';
import type { Edge } from '../../../grid/edge.ts';
import type { Pack } from '../../model/content/schema.ts';
import type { Scenario } from '../../model/scenario/schema.ts';
import type { DecorKind, DoorKind, Point, Theme, TrapKind } from '../../model/scenario/vocabulary.ts';
import type { Terrain } from '../../model/terrain.ts';
import type { BoxTileName, Placing } from './box-tiles.ts';
import type { Clip } from './clipboard.ts';
import { elbow } from './floor.ts';
import { cellOf, cellsOfRectangle, isOnSheet, rectangleRound } from './layers.ts';
import type { Edit } from './selection.ts';
import type { ShapeName } from './shapes.ts';

/** What the tools are set to. */
export interface Kit {
  theme: Theme;
  width: number;
  shape: ShapeName;
  boxTile: BoxTileName;
  /** Quarter turns of whatever is about to be put down. */
  turns: number;
  door: DoorKind;
  terrain: Terrain | null;
  decor: DecorKind;
  trap: Exclude<TrapKind, 'ambush'>;
  treasure: Scenario['treasure'][number]['kind'];
  item: string;
  monster: string;
  master: boolean;
  minHeroes: number;
  clip: Clip | null;
}

export function startingKit({ outdoor }: Scenario, pack: Pack): Kit {
  return {
    theme: outdoor ? 'meadow' : 'stone',
    width: 2,
    shape: 'rotunda',
    boxTile: 'smallRoom',
    turns: 0,
    door: 'door',
    terrain: outdoor ? 'tree' : 'rubble',
    decor: outdoor ? 'path' : 'brazier',
    trap: 'spikedPit',
    treasure: 'gold',
    item: pack.items[0]?.id ?? '',
    monster: pack.monsters[0]?.id ?? '',
    master: false,
    minHeroes: 2,
    clip: null,
  };
}

/** A tool at work. `trail` is where the pointer has been since it was pressed, in cell units, and is never empty. */
export interface Gesture extends Edit {
  trail: Point[];
  kit: Kit;
  /** With the draft's own monsters and items. */
  pack: Pack;
  language: Language;
}

/** What a gesture is about to touch. */
export interface Outline {
  cells?: Cell[];
  edges?: Edge[];
  placing?: Placing;
}

export interface Tool {
  /** It acts on one place, and a drag means no more than a click. */
  isPointed?: true;
  outline(gesture: Gesture): Outline;
  /** Null if there is nothing to do there. */
  apply(gesture: Gesture): Edit | null;
}

const spaceAt = ([x, y]: Point = [0, 0]): Point => [Math.floor(x), Math.floor(y)];

export const firstSpace = ({ trail }: Gesture): Point => spaceAt(trail[0]);
export const lastSpace = ({ trail }: Gesture): Point => spaceAt(trail.at(-1));
export const firstPlace = ({ trail }: Gesture): Point => trail[0] ?? [0, 0];
export const lastPlace = ({ trail }: Gesture): Point => trail.at(-1) ?? [0, 0];
export const isClick = (gesture: Gesture): boolean =>
  String(firstSpace(gesture)) === String(lastSpace(gesture));

export const draggedCells = (gesture: Gesture): Cell[] =>
  cellsOfRectangle(rectangleRound([firstSpace(gesture), lastSpace(gesture)])).filter(isOnSheet);

/** Every cell that the pointer went over, however fast it moved. */
export function brushedCells(gesture: Gesture): Cell[] {
  const spaces = gesture.trail.map(spaceAt);
  const strokes = spaces.slice(1).flatMap((to, index) => elbow(spaces[index] ?? to, to, false));
  return [...new Set([cellOf(firstSpace(gesture)), ...strokes])].filter(isOnSheet);
}
