import type { Cell } from '../../../grid/cell.ts';
import type { MoveGraph } from '../../board/move-graph.ts';
import type { DungeonView, FigureView } from '../../view/schema.ts';
import { type Field, fieldTo, fieldToFigures } from '../chart/field.ts';
import { roadsOf } from '../chart/roads.ts';
import { bestOf } from '../choosing.ts';
import { cellOf, isUp, monstersIn, objectsIn, partyIn } from '../figures.ts';
import { barredDoors, type Spot } from './places.ts';

/** Every so many rounds the bots wait for nobody and fear nothing, so that no stand-off lasts. */
const PATIENCE = 8;
const LATE_ROUND = 70;
/** A clock with more rounds left than this is no reason to hurry. */
const PRESSING_ROUNDS = 13;
const ROUNDS_PER_TILE = 4;

/** What all the hero bots agree on, as each works it out from the same view. */
export class Party {
  readonly view: DungeonView;
  readonly heroes: FigureView[];
  readonly escorts: FigureView[];
  readonly monsters: FigureView[];
  /** The objects that the quest asks them to break, or all of them while a monster cannot be hurt. */
  readonly toBreak: FigureView[];
  /** Those from whom distances are measured: the people, if any are standing, so that bots go their way. */
  readonly leaders: FigureView[];
  readonly barred: number[];
  readonly roads: MoveGraph;
  readonly isImpatient: boolean;
  /** A fresh room is worth gathering for, so they rush into one only half as often. */
  readonly isRash: boolean;
  /** Wanderers have held them up for so long that they now fight only what bars the way. */
  readonly isLate: boolean;
  readonly lateRound: number;
  /** A clock is running out on the heroes. */
  readonly isHurried: boolean;
  /** One of them is in the way of a boulder or a crushing wall. */
  readonly isChased: boolean;

  constructor(view: DungeonView) {
    this.view = view;
    this.heroes = partyIn(view);
    this.escorts = view.figures.filter((figure) => figure.escort && isUp(figure));
    this.monsters = monstersIn(view);
    const isWarded = this.monsters.some(({ traits }) => traits.invulnerable);
    this.toBreak = objectsIn(view).filter(
      ({ id }) => isWarded || view.objectives.some(({ figureId }) => figureId === id),
    );
    const people = this.heroes.filter((hero) => !this.plays(hero));
    this.leaders = people.length > 0 ? people : this.heroes;
    this.barred = barredDoors(view);
    this.roads = roadsOf(view);
    this.isImpatient = view.round % PATIENCE === 0;
    this.isRash = view.round % (2 * PATIENCE) === 0;
    this.lateRound = Math.max(LATE_ROUND, ROUNDS_PER_TILE * view.map.tiles.length);
    this.isLate = view.round > this.lateRound;
    const isSiege = view.objectives.some(({ kind, done }) => kind === 'holdOut' && !done);
    this.isHurried = !isSiege && this.hasAtMost(PRESSING_ROUNDS);
    this.isChased = view.map.rollers.some(
      ({ moving, track }) => moving && this.heroes.some((hero) => track.includes(cellOf(hero))),
    );
  }

  /** Whether some timer ends within so many rounds. */
  hasAtMost(rounds: number): boolean {
    return this.view.timers.some((timer) => timer.rounds <= rounds);
  }

  plays(figure: FigureView): boolean {
    const { seat } = this.view;
    return figure.escort || !seat.includes(':') || seat.split(/[:+]/).includes(figure.id, 1);
  }

  fieldTo(cells: readonly Cell[]): Field {
    return fieldTo(this.roads, cells, this.barred);
  }

  fieldToFigures(figures: readonly FigureView[]): Field {
    const cells = figures.flatMap((figure) => figure.cells);
    // Where friends block the way, one who is held will not step aside.
    const stuck = this.view.options.solidFriends ? this.heroes.filter(({ heldBy }) => heldBy.length > 0) : [];
    return fieldToFigures(this.roads, cells, this.barred, stuck.map(cellOf));
  }

  distance(field: Field, figure: FigureView, limit = Infinity): number {
    return field.at(this.roads.standAt({ cell: cellOf(figure) }), limit);
  }

  /** From the nearest of those figures. */
  distanceOfAny(field: Field, figures: readonly FigureView[], limit = Infinity): number {
    return figures.reduce(
      (least, figure) => Math.min(least, this.distance(field, figure, Math.min(least, limit))),
      Infinity,
    );
  }

  /** The spot nearest to any of those figures. Going there only brings it nearer, so the choice holds. */
  nearest(
    spots: readonly Spot[],
    figures: readonly FigureView[],
    limit = Infinity,
  ): { spot: Spot; distance: number } | undefined {
    if (spots.length === 0) return undefined;
    const field = this.fieldTo(spots.flatMap(({ cells }) => cells));
    const closest = bestOf(figures, (figure) => -this.distance(field, figure, limit));
    if (!closest) return undefined;
    const goal = field.goalFrom(this.roads.standAt({ cell: cellOf(closest) }));
    const spot = spots.find(({ cells }) => cells.includes(goal));
    return spot && { spot, distance: this.distance(field, closest) };
  }
}
