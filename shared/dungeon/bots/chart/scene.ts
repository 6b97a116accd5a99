import { type Cell, distance } from '../../../grid/cell.ts';
import type { DungeonView, FigureView } from '../../view/schema.ts';
import { foesOf, isUp, rankOf } from '../figures.ts';
import { type Gait, gaitOf, type Stand } from './gait.ts';
import type { Ground } from './ground.ts';

const TRAP_HARM = 2.5;
const CRUSH_HARM = 8;
/** The furthest that each kind of roller goes in a round, and one space more. */
const ROLLER_REACH = { boulder: 6, crushingWall: 2 };

/** The board as one figure finds it now: the ground, and all that stands on it. */
export class Scene {
  readonly view: DungeonView;
  readonly actor: FigureView;
  readonly gait: Gait;
  readonly ground: Ground;
  readonly here: Stand;
  readonly foes: FigureView[];
  /** Every other figure, the unconscious too. */
  readonly occupants = new Map<Cell, FigureView>();
  readonly rolling: Cell[];
  /** About how many wounds it costs to end a move on each dangerous cell. */
  readonly perils: Map<Cell, number>;

  constructor(view: DungeonView, actor: FigureView) {
    this.view = view;
    this.actor = actor;
    this.gait = gaitOf(view, actor);
    this.ground = this.gait.ground;
    this.here = this.gait.standOf(actor);
    this.foes = foesOf(view, actor);
    for (const figure of view.figures) {
      if (figure === actor || figure.hidden || figure.inside !== null) continue;
      for (const cell of figure.cells) this.occupants.set(cell, figure);
    }
    this.rolling = view.map.rollers.flatMap(({ cells }) => cells);
    this.perils = perilsFor(view, actor);
  }

  isFree({ firm, cells }: Stand): boolean {
    return firm && !cells.some((cell) => this.occupants.has(cell));
  }

  perilAt({ cells }: Stand): number {
    if (this.perils.size === 0) return 0;
    return cells.reduce((worst, cell) => Math.max(worst, this.perils.get(cell) ?? 0), 0);
  }

  /** The length of the shortest clear line from a stand to a figure, or null if there is none. */
  rangeTo(from: Stand, target: FigureView): number | null {
    let shortest: number | null = null;
    for (const a of from.cells) {
      for (const b of target.cells) {
        const range = distance(a, b);
        if ((shortest === null || range < shortest) && this.sees(from, a, b, target)) shortest = range;
      }
    }
    if (shortest !== null || this.ground.stairs.size === 0) return shortest;
    return target.cells.includes(this.ground.stairs.get(from.place.cell) ?? -1) ? 1 : null;
  }

  private sees(from: Stand, a: Cell, b: Cell, target: FigureView): boolean {
    const { ground } = this;
    const line = ground.line(a, b);
    if (!line) return false;
    if (line.length === 0) return true;
    if (from.terrain === 'pit' || ground.terrain.get(a) === 'mist' || ground.terrain.get(b) === 'mist')
      return false;
    return line.every((cell) => {
      const figure = this.occupants.get(cell);
      const isInTheWay = figure && figure !== target && isUp(figure) && rankOf(figure, 'shadowcloak') === 0;
      return !isInTheWay && !this.rolling.includes(cell);
    });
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
