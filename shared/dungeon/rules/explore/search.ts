import { type Cell, inReadingOrder } from '../../../grid/cell.ts';
import { doorState } from '../../board/ground.ts';
import { searchAreaOf } from '../../board/search-area.ts';
import type { DungeonState, Hero } from '../../model/state.ts';
import type { OrderKind } from '../../model/vocabulary.ts';
import { boardOf, pieceOf } from '../board.ts';
import { nameOf } from '../figures/stats.ts';
import { findTrap } from '../hazards/trap-springing.ts';
import type { Step } from '../step.ts';
import { discoverDoor, doorsBeside } from './doors.ts';

export const isSearch = (order: OrderKind | undefined): boolean =>
  order === 'searchTraps' || order === 'searchPassages';

export const searchArea = (state: DungeonState, hero: Hero): Cell[] =>
  searchAreaOf(boardOf(state), pieceOf(state, hero));

/** Finding nothing is knowledge too, so any search counts as a reveal. */
function sweep(step: Step, hero: Hero, sought: 'traps' | 'passages'): Set<Cell> {
  const { state } = step;
  const cells = searchArea(state, hero);
  const earlier = state.searched[sought];
  const all = new Set([...earlier, ...cells]);
  if (all.size > earlier.length) state.searched = { ...state.searched, [sought]: inReadingOrder(all) };
  step.exposed ??= 'reveal';
  step.show({ kind: 'search', cells });
  return new Set(cells);
}

export function searchForTraps(step: Step, hero: Hero): void {
  const { state } = step;
  const area = sweep(step, hero, 'traps');
  const found = state.traps.filter((trap) => !trap.detected && trap.cells.some((cell) => area.has(cell)));
  step.log('log.trapsFound', { who: nameOf(state, hero), count: found.length });
  for (const trap of found) findTrap(step, hero, trap);
}

export function searchForPassages(step: Step, hero: Hero): void {
  const { state } = step;
  const area = sweep(step, hero, 'passages');
  const found = doorsBeside(state, area).filter((door) => !doorState(state, door).found);
  step.log('log.passagesFound', { who: nameOf(state, hero), count: found.length });
  for (const door of found) discoverDoor(step, door);
}
