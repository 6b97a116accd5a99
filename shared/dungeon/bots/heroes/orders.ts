import { cellsAround } from '../../../grid/cell.ts';
import { rangeOver } from '../../board/aim.ts';
import type { Stand } from '../../board/move-graph.ts';
import { isInLine } from '../../board/sight.ts';
import type { OrderKind } from '../../model/vocabulary.ts';
import { bestOf } from '../choosing.ts';
import { armsOf, isShooter } from '../fight/arms.ts';
import { forecast } from '../fight/forecast.ts';
import { gap } from '../figures.ts';
import type { Outlook } from './outlook.ts';
import { unsearched } from './places.ts';

export interface WeighedOrder {
  order: OrderKind;
  worth: number;
}

const SEARCH_RADIUS = 5;
const PER_CELL_SEARCHED = { searchTraps: 0.008, searchPassages: 0.012 };
const FEWEST_CELLS_SEARCHED = 5;
/** The most that a search in passing is worth. */
const IDLE_SEARCH = 0.25;
const NEEDED_SEARCH = 2;
const AIMING_RANGE = 3;
const PER_FATIGUE = 0.18;
/** The share of attacks that a dodge spoils. */
const DODGED = 0.3;

/** The share by which aiming makes an attack better. */
export const AIMED = 0.25;

/** B2.5: a shooter who stays put has the next shot aimed, at a monster that will be in range by then. */
function aimWorth({ party, hero, appraise }: Outlook, stand: Stand): number {
  const { view } = party;
  const arm = armsOf(view, hero).find(({ type }) => type !== 'melee');
  if (!arm) return 0;
  const coming = party.monsters.filter(
    ({ cells, speed }) => gap(stand.cells, cells) <= 2 * speed + AIMING_RANGE + 2,
  );
  const worths = coming.map((monster) =>
    appraise(monster, forecast(view, arm, monster, rangeOver(AIMING_RANGE, hero, arm, monster.soaring))),
  );
  return AIMED * Math.max(0, ...worths);
}

function guardWorth({ party, hero, appraise }: Outlook, stand: Stand): number {
  const { view } = party;
  const arm = armsOf(view, hero)[0];
  if (!arm) return 0;
  const worths = party.monsters.map((monster) => {
    const shoots = isShooter(view, monster);
    if (gap(stand.cells, monster.cells) > monster.speed + (shoots ? 4 : 2)) return 0;
    const range = rangeOver(shoots ? 4 : 2, hero, arm, monster.soaring);
    if (arm.type !== 'melee') return 0.6 * appraise(monster, forecast(view, arm, monster, range));
    const chance = monster.soaring ? 0.3 : shoots || monster.traits.ghostly ? 0.03 : 0.3;
    return chance * appraise(monster, forecast(view, arm, monster, 0));
  });
  return Math.max(0, ...worths);
}

function searchWorth(
  { party, scene, errand }: Outlook,
  stand: Stand,
  order: keyof typeof PER_CELL_SEARCHED,
): number {
  const wanted = unsearched(party.view)[order];
  const covered = party.heroes.flatMap((hero) => (hero.order === order ? hero.searchArea : []));
  const from = stand.place.cell;
  const count = cellsAround(from, SEARCH_RADIUS).filter(
    (cell) => wanted.has(cell) && isInLine(scene.ground, from, cell) && !covered.includes(cell),
  ).length;
  if (errand.kind === 'search' && order === 'searchPassages') return count > 0 ? NEEDED_SEARCH : 0;
  return count < FEWEST_CELLS_SEARCHED ? 0 : Math.min(IDLE_SEARCH, count * PER_CELL_SEARCHED[order]);
}

/** The order most worth placing on that stand. Searches are weighed only if they could be worth `least`. */
export function bestOrder(outlook: Outlook, stand: Stand, least: number): WeighedOrder | undefined {
  const { hero, sheet, errand, caution } = outlook;
  if (hero.order !== null || hero.inside !== null) return undefined;
  const danger = outlook.danger(stand);
  const orders: WeighedOrder[] = [{ order: 'guard', worth: guardWorth(outlook, stand) }];
  if (danger > 0 && !hero.traits.cannotDodge)
    orders.push({ order: 'dodge', worth: DODGED * caution * danger });
  // A wound breaks the order, and so does a step.
  if (danger === 0 && (errand.kind === 'hold' || errand.kind === 'defend' || errand.kind === 'hunt'))
    orders.push({ order: 'aim', worth: aimWorth(outlook, stand) });
  if (danger === 0) orders.push({ order: 'rest', worth: PER_FATIGUE * (sheet.maxFatigue - sheet.fatigue) });
  const isWatchful = orders.some(({ order, worth }) => order === 'aim' && worth > 0);
  if (danger === 0 && ((least < IDLE_SEARCH && !isWatchful) || errand.kind === 'search')) {
    for (const order of ['searchTraps', 'searchPassages'] as const)
      orders.push({ order, worth: searchWorth(outlook, stand, order) });
  }
  return bestOf(orders, ({ worth }) => (worth > 0 ? worth : -Infinity));
}
