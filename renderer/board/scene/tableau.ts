import type { DungeonView, FigureView } from '../../../shared/dungeon/view/schema.ts';
import type { Cell } from '../../../shared/grid/cell.ts';
import { baseCentre, cellCentre, type Point } from '../geometry.ts';
import { MapIndex, type Part } from '../map-index.ts';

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

/** A boulder or a crushing wall, where it is shown. */
export interface Rolling {
  roller: Part<'rollers'>;
  at: Point;
  alpha: number;
  spin: number;
}

export function rollingOf(roller: Part<'rollers'>): Rolling {
  return { roller, at: baseCentre(roller.cells), alpha: 1, spin: 0 };
}

/** What is on show. It starts as a view, and cues then move it step by step towards the next one. */
export class Tableau {
  index: MapIndex;
  /** The map that `index` is fading in over, and how far it has come. */
  fading: { from: MapIndex; share: number } | null = null;
  readonly actors: Map<string, Actor>;
  readonly rollers: Map<number, Rolling>;

  readonly familiars: Map<string, { icon: string; colour: string; at: Point }>;
  /** How far open each door that has moved is, from 0 to 1. */
  readonly swings = new Map<number, number>();
  readonly looted = new Set<Cell>();
  remains: DungeonView['remains'];
  /** The latest attack. Its dice land beside it, and its victims reel away from it. */
  blow: { from: Point; to: Point } | null;

  constructor(
    readonly view: DungeonView,
    earlier?: Tableau,
  ) {
    this.index = earlier?.index.updatedTo(view.map) ?? new MapIndex(view.map, view.outdoor);
    this.remains = view.remains;
    // An attack may be played out over several steps, with questions between them.
    this.blow = view.question ? (earlier?.blow ?? null) : null;
    this.actors = new Map(view.figures.map((figure) => [figure.id, actorOf(figure)]));
    this.rollers = new Map(view.map.rollers.map((roller) => [roller.id, rollingOf(roller)]));
    this.familiars = new Map(
      view.familiars.map(({ id, icon, colour, cell }) => [id, { icon, colour, at: cellCentre(cell) }]),
    );
  }
}
