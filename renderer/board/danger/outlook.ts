import { gapBetween, isAfoot, isWalkable } from '../../../shared/dungeon/board/board.ts';
import { groundSeenIn } from '../../../shared/dungeon/view/board.ts';
import { type Danger, dangerMapFor } from '../../../shared/dungeon/view/danger/danger.ts';
import type { DungeonView, FigureView, Offer } from '../../../shared/dungeon/view/schema.ts';
import type { Cell } from '../../../shared/grid/cell.ts';
import { activeFigure, type Spot } from '../offers/spot.ts';

/** With no enemy within so many spaces, it goes without saying that a space is safe. */
const NEAR = 12;

const isInPlay = (figure: FigureView): boolean => isAfoot(figure) && !figure.hidden;

/** A hero of this seat's, the one who is playing or has yet to if there is one. */
function ownHero(view: DungeonView): FigureView | undefined {
  const heroes = view.figures.filter(
    (figure) => figure.side === 'heroes' && !figure.escort && isInPlay(figure),
  );
  const own = heroes.filter(({ id }) =>
    view.sheets.some(({ figureId, played }) => figureId === id && played),
  );
  const candidates = own.length > 0 ? own : heroes;
  return (
    candidates.find(({ id }) => id === view.turn?.figureId) ??
    candidates.find(({ done }) => !done) ??
    candidates[0]
  );
}

/** The figure for whom an empty space is judged: the one that this seat is playing, or else one of its heroes. */
export function visitorIn(view: DungeonView): FigureView | undefined {
  const active = activeFigure(view);
  return active && isInPlay(active) && view.mayAct && view.waitingFor === active.side
    ? active
    : ownHero(view);
}

export interface Exposure extends Danger {
  victim: FigureView;
  /** It is judged where it would stand after a walk to somewhere else than what is pointed at. */
  isAfterWalk: boolean;
}

/** Who could hit the figure that is pointed at, or whoever would end up on that space or by that offer. */
export function exposureAt(view: DungeonView, spot: Spot, offer: Offer | undefined): Exposure | null {
  const { figure, cell } = spot;
  const visitor = visitorIn(view);
  const end = offer?.refusal ? undefined : (offer?.landing ?? offer?.route?.steps.at(-1));
  const judged = (victim: FigureView | undefined, cells: Cell[], isAfterWalk = false): Exposure | null => {
    const enemies = view.figures.filter((other) => other.side !== victim?.side && isInPlay(other));
    if (!victim || enemies.length === 0 || view.result) return null;
    const danger = dangerMapFor(view, victim).at(cells);
    const isWorthSaying =
      danger.perils.length > 0 || enemies.some((enemy) => gapBetween(enemy.cells, cells) <= NEAR);
    return isWorthSaying ? { ...danger, victim, isAfterWalk } : null;
  };
  if (end && !view.question) return judged(visitor, end, offer?.command.type !== 'move');
  if (figure) {
    const isOurs = figure.side === 'heroes' || figure === visitor;
    return isOurs && isInPlay(figure) ? judged(figure, figure.cells) : null;
  }
  if (spot.door && offer) return null;
  const stander = visitor?.cells.length === 1 ? visitor : ownHero(view);
  return isWalkable(groundSeenIn(view), cell) ? judged(stander, [cell]) : null;
}

/** Where a monster could go in its next turn, and strike this seat's hero. The one being played shows its offers instead. */
export function reachOfMonster(
  view: DungeonView,
  monster: FigureView | undefined,
): ReturnType<ReturnType<typeof dangerMapFor>['from']> | null {
  const hero = ownHero(view);
  if (!hero || monster?.side !== 'overlord' || !isInPlay(monster) || monster === visitorIn(view)) return null;
  return dangerMapFor(view, hero).from(monster);
}
