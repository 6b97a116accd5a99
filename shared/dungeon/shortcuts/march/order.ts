import type { Cell } from '../../../grid/cell.ts';
import type { March } from '../../model/shortcuts.ts';
import { groundSeenIn } from '../../view/board.ts';
import type { DungeonView, FigureView } from '../../view/schema.ts';
import { Column } from './column.ts';

/** The figures that this seat can march: its heroes on their feet, but for a bot's that was told to hold, and the escorts. */
export function marchersIn({ figures, sheets }: DungeonView): FigureView[] {
  const isPlayed = (id: string): boolean =>
    sheets.some(
      ({ figureId, played, instruction }) => figureId === id && played && instruction?.kind !== 'hold',
    );
  return figures.filter(
    ({ id, side, life, speed, escort }) =>
      side === 'heroes' && life > 0 && speed > 0 && (escort || isPlayed(id)),
  );
}

/** Fog, the dark behind a door, or a stair that nobody has taken. */
export function isUnknown(view: DungeonView, to: Cell): boolean {
  return (
    !groundSeenIn(view).isExplored(to) ||
    view.map.stairs.some((stair) => stair.cell === to && stair.to === null)
  );
}

export const deadlinesIn = ({ timers, round }: DungeonView): number[] =>
  timers.map(({ rounds }) => round + rounds - 1);

function errandAt(view: DungeonView, to: Cell): March['errand'] {
  if (isUnknown(view, to)) return 'unknown';
  return view.map.treasure.some(({ cell }) => cell === to) ? 'treasure' : null;
}

/** The march that this seat would order. Null if one of its figures has no safe way there. */
export function newMarch(view: DungeonView, to: Cell, searching: boolean): March | null {
  const march: March = {
    members: marchersIn(view).map(({ id }) => ({ figureId: id, seat: view.seat })),
    to,
    since: view.round,
    errand: errandAt(view, to),
    search: null,
    deadlines: deadlinesIn(view),
    stopped: null,
  };
  const { walkers } = new Column(view, march);
  if (walkers.length === 0 || walkers.some(({ left }) => left === Infinity)) return null;
  const [scout, second] = walkers.filter(({ figure }) => !figure.escort);
  if (!searching || !scout) return march;
  return {
    ...march,
    search: { traps: scout.figure.id, passages: second?.figure.id ?? null, frontier: scout.left },
  };
}
