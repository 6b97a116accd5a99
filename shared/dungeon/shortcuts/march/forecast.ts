import type { Cell } from '../../../grid/cell.ts';
import { cellsBeside } from '../../../grid/edge.ts';
import { gapBetween } from '../../board/board.ts';
import { Mover } from '../../board/mover.ts';
import { costOfPath } from '../../board/routes.ts';
import { searchAreaOf } from '../../board/search-area.ts';
import { Lookout } from '../../board/sight.ts';
import type { Command, Deed } from '../../model/commands.ts';
import type { March } from '../../model/shortcuts.ts';
import type { MarchStop } from '../../model/vocabulary.ts';
import { boardSeenIn } from '../../view/board.ts';
import type { DungeonView, FigureView } from '../../view/schema.ts';
import { movementUnder } from './column.ts';
import { marchMove } from './next-command.ts';
import { DOOR_COST } from './route.ts';

/** A longer march is foreseen no further. */
const MOST_ROUNDS = 99;

/** What a march will cost if nothing new happens. */
export interface MarchForecast {
  /** How many rounds end on the way. Each gives the overlord its threat. */
  rounds: number;
  threat: number;
  end: MarchStop;
  /** Each figure's spaces in turn, from where it stands. */
  walks: Map<string, Cell[]>;
}

function withFigure(view: DungeonView, id: string, change: Partial<FigureView>): DungeonView {
  return { ...view, figures: view.figures.map((each) => (each.id === id ? { ...each, ...change } : each)) };
}

function afterSearch(view: DungeonView, figure: FigureView): DungeonView {
  if (figure.order !== 'searchTraps' && figure.order !== 'searchPassages') return view;
  const sought = figure.order === 'searchTraps' ? 'traps' : 'passages';
  const { map } = view;
  const cells = [...map.searched[sought], ...searchAreaOf(boardSeenIn(view), figure)];
  const searched = { ...map.searched, [sought]: cells };
  return withFigure({ ...view, map: { ...map, searched } }, figure.id, { order: null });
}

function afterPick(view: DungeonView, figure: FigureView): DungeonView {
  const movement = figure.escort ? figure.speed : 0;
  const rest = { attacks: 0, orders: 0, buyable: 0, exclusive: [], drank: false };
  return afterSearch(
    { ...view, turn: { figureId: figure.id, action: null, declares: !figure.escort, movement, ...rest } },
    figure,
  );
}

function afterDeed(view: DungeonView, figure: FigureView, deed: Deed, to: Cell): DungeonView {
  if (!view.turn) return view;
  const { declare, path = [] } = deed;
  const mover = new Mover(boardSeenIn(view), figure);
  const cost =
    (costOfPath(mover, mover.here.place, path) ?? Infinity) + (deed.type === 'door' ? DOOR_COST : 0);
  const movement = declare ? movementUnder(view, figure, declare) : view.turn.movement;
  const orders = deed.type === 'order' ? 0 : declare === 'ready' ? 1 : view.turn.orders;
  const turn = {
    ...view.turn,
    action: declare ?? view.turn.action,
    declares: false,
    movement: movement - cost,
    orders,
  };
  const cells = [path.at(-1)?.cell ?? mover.here.place.cell];
  const next = withFigure({ ...view, turn }, figure.id, {
    cells,
    ...(deed.type === 'order' && { order: deed.order }),
  });

  const { map } = view;
  if (deed.type === 'door') {
    const doors = map.doors.map((door) =>
      door.id === deed.door ? { ...door, open: true, lock: null } : door,
    );
    return { ...next, map: { ...map, doors } };
  }
  const isTaken = (found: (typeof map.treasure)[number]): boolean =>
    found.cell === to && cells[0] === to && (found.kind !== 'chest' || deed.type === 'chest');
  return map.treasure.some(isTaken)
    ? { ...next, map: { ...map, treasure: map.treasure.filter((found) => !isTaken(found)) } }
    : next;
}

function afterTurn(view: DungeonView, figure: FigureView, { members }: March): DungeonView {
  const next = withFigure({ ...view, turn: null }, figure.id, { done: true });
  const isWaiting = ({ id, done }: FigureView): boolean =>
    !done && members.some(({ figureId }) => figureId === id);
  if (next.figures.some(isWaiting)) return next;
  return { ...next, round: view.round + 1, figures: next.figures.map((each) => ({ ...each, done: false })) };
}

function after(view: DungeonView, figure: FigureView, command: Command, march: March): DungeonView {
  if (command.type === 'activate') return afterPick(view, figure);
  if (command.type === 'endTurn') return afterTurn(view, figure, march);
  return afterDeed(view, figure, command as Deed, march.to);
}

const cellsWalked = (command: Command): Cell[] =>
  'path' in command ? (command.path ?? []).map(({ cell }) => cell) : [];

/** Whether that command, which has led to this view, shows the dark that the march was sent to. */
function reveals(view: DungeonView, figure: FigureView, command: Command, { errand, to }: March): boolean {
  if (errand !== 'unknown') return false;
  const board = boardSeenIn(view);
  // V8.3
  if (view.outdoor)
    return command.type === 'endTurn' && figure.cells.some((cell) => view.map.lookouts.includes(cell));
  if (board.ground.isExplored(to)) return gapBetween(cellsWalked(command), [to]) <= 1;
  if (command.type === 'door')
    return view.map.doors.some(
      ({ id, edges }) => id === command.door && edges.flatMap(cellsBeside).includes(to),
    );
  const lookout = new Lookout(board, figure, 'revealing');
  return cellsWalked(command).some((cell) => lookout.sees([cell], to));
}

/** Plays the march on a copy of the view, with the monsters standing still and the other players keeping up. */
export function forecastMarch(start: DungeonView, march: March): MarchForecast {
  const walks = new Map<string, Cell[]>();
  let view = start;
  let end: MarchStop | undefined;
  while (!end && view.round < start.round + MOST_ROUNDS) {
    const move = marchMove(view, march) ?? 'blocked';
    if (typeof move === 'string') {
      end = move;
      break;
    }
    const { figureId, command } = move;
    const figure = view.figures.find(({ id }) => id === figureId) as FigureView;
    walks.set(figureId, [...(walks.get(figureId) ?? figure.cells), ...cellsWalked(command)]);
    view = after(view, figure, command, march);
    if (reveals(view, figure, command, march)) end = 'arrived';
  }
  const rounds = view.round - start.round;
  return { rounds, threat: rounds * start.threat.income, end: end ?? 'blocked', walks };
}
