import type { DungeonView, FigureView } from '../../../shared/dungeon/view/schema.ts';
import type { Cell } from '../../../shared/grid/cell.ts';
import { baseCentre, type Point } from '../geometry.ts';
import { MapIndex } from '../map-index.ts';

export interface Actor {
  figure: FigureView;
  at: Point;
  life: number;
  alpha: number;
  scale: number;
}

export function actorOf(figure: FigureView): Actor {
  return { figure, at: baseCentre(figure.cells), life: figure.life, alpha: 1, scale: 1 };
}

/** What is on show. It starts as a view, and cues then move it step by step towards the next one. */
export class Tableau {
  index: MapIndex;
  /** The map that `index` is fading in over, and how far it has come. */
  fading: { from: MapIndex; share: number } | null = null;
  readonly actors: Map<string, Actor>;
  /** How far open each door that has moved is, from 0 to 1. */
  readonly swings = new Map<number, number>();
  readonly looted = new Set<Cell>();

  constructor(
    readonly view: DungeonView,
    earlier?: Tableau,
  ) {
    this.index = earlier?.index.updatedTo(view.map) ?? new MapIndex(view.map);
    this.actors = new Map(view.figures.map((figure) => [figure.id, actorOf(figure)]));
  }
}
