import type { Command } from '../../model/commands.ts';
import type { March } from '../../model/shortcuts.ts';
import type { MarchStop } from '../../model/vocabulary.ts';
import type { DungeonView } from '../../view/schema.ts';
import { Column, type Walker } from './column.ts';
import { isEnemyNear } from './enemies.ts';

/** With one figure at the goal, stragglers this near to it are not worth another round. */
const GATHERED = 3;

/** A command for one of the marching figures, the reason to stop, or null while others play. */
export type MarchMove = { figureId: string; command: Command } | MarchStop | null;

function isErrandDone({ map }: DungeonView, { errand, to }: March): boolean {
  return errand === 'treasure' && !map.treasure.some(({ cell }) => cell === to);
}

function endOf(view: DungeonView, march: March, column: Column): MarchStop | undefined {
  const { walkers } = column;
  const [first, last] = [walkers[0]?.left ?? Infinity, walkers.at(-1)?.left ?? Infinity];
  const isNewRound = view.round > march.since && walkers.every(({ figure }) => !figure.done);
  if (isNewRound && !march.errand && first === 0 && last <= GATHERED) return 'arrived';
  if (walkers.some((walker) => column.hasWork(walker))) return undefined;
  return first <= GATHERED && last < Infinity ? 'arrived' : 'blocked';
}

/**
 * The one who searches for traps, whose search comes first. Then one who can open a door or the chest, so that the others
 * still have their turns for what it holds. Then from front to rear, and last those who only wait.
 */
function nextWalker(column: Column): Walker | undefined {
  const waiting = column.walkers.filter(({ figure }) => !figure.done);
  const scout = waiting.find(({ searches }) => searches === 'traps');
  if (scout) return scout;
  const walks = waiting.map((walker) => column.walkOf(walker));
  const opener = waiting.find((_, at) => walks[at] && walks[at].type !== 'move');
  return opener ?? waiting.find((_, at) => walks[at]) ?? waiting[0];
}

/** What a march does next, from the heroes' view alone. It is played on the real game, and foreseen on a copy of the view. */
export function marchMove(view: DungeonView, march: March): MarchMove {
  if (view.waitingFor !== 'heroes' || view.question) return null;
  if (isErrandDone(view, march)) return 'arrived';
  if (isEnemyNear(view)) return 'enemy';
  const column = new Column(view, march);
  const active = column.walkers.find(({ figure }) => figure.id === view.turn?.figureId);
  const end = active && column.hasBegun(active) ? undefined : endOf(view, march, column);
  if (end) return end;
  if (active) {
    const command = column.walkOf(active) ?? column.searchOf(active) ?? { type: 'endTurn' };
    return { figureId: active.figure.id, command };
  }
  const figureId = view.turn ? undefined : nextWalker(column)?.figure.id;
  return figureId === undefined ? null : { figureId, command: { type: 'activate', figureId } };
}
