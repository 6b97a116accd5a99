import type { Cell } from '../../../grid/cell.ts';
import type { Ground } from '../../board/board.ts';
import type { Stand } from '../../board/move-graph.ts';
import { Mover } from '../../board/mover.ts';
import { Lookout } from '../../board/sight.ts';
import { boardSeenIn } from '../../view/board.ts';
import type { DungeonView, FigureView } from '../../view/schema.ts';
import { foesOf } from '../figures.ts';

const TRAP_HARM = 2.5;
const CRUSH_HARM = 8;
/** The furthest that each kind of roller goes in a round, and one space more. */
const ROLLER_REACH = { boulder: 6, crushingWall: 2 };

/** The board as one figure finds it now: the ground, and all that stands on it. */
export class Scene {
  readonly view: DungeonView;
  readonly actor: FigureView;
  readonly mover: Mover;
  readonly ground: Ground;
  readonly here: Stand;
  readonly foes: FigureView[];
  /** About how many wounds it costs to end a move on each dangerous cell. */
  readonly perils: Map<Cell, number>;
  private knownLookout: Lookout | undefined;

  constructor(view: DungeonView, actor: FigureView) {
    this.view = view;
    this.actor = actor;
    this.mover = new Mover(boardSeenIn(view), actor);
    this.ground = this.mover.board.ground;
    this.here = this.mover.here;
    this.foes = foesOf(view, actor);
    this.perils = perilsFor(view, actor);
  }

  get lookout(): Lookout {
    this.knownLookout ??= new Lookout(this.mover.board, this.actor, 'attack');
    return this.knownLookout;
  }

  perilAt({ cells }: Stand): number {
    if (this.perils.size === 0) return 0;
    return cells.reduce((worst, cell) => Math.max(worst, this.perils.get(cell) ?? 0), 0);
  }

  /** The length of the shortest clear line from a stand to a figure, or null if there is none. */
  rangeTo(from: Stand, target: FigureView): number | null {
    const { range, blockedAt } = this.lookout.bestLine(from.cells, target.cells);
    return blockedAt === null ? range : null;
  }
}

function perilsFor({ map }: DungeonView, actor: FigureView): Map<Cell, number> {
  const perils = new Map<Cell, number>();
  for (const { cell, kind } of actor.side === 'heroes' ? map.traps : []) {
    if (kind === 'marker') perils.set(cell, TRAP_HARM);
  }
  for (const { kind, cells, track, moving } of map.rollers) {
    const width = kind === 'boulder' ? 2 : cells.length;
    for (const [index, cell] of moving ? track.entries() : []) {
      const harm = index < ROLLER_REACH[kind] * width ? CRUSH_HARM - index / 20 : CRUSH_HARM / 40;
      perils.set(cell, Math.max(harm, perils.get(cell) ?? 0));
    }
  }
  return perils;
}
