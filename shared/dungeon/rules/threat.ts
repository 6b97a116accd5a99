import type { Message } from '../../core/message.ts';
import { heroCard, itemCard } from '../model/cards.ts';
import type { Pack } from '../model/content/schema.ts';
import { message } from '../model/messages/index.ts';
import { printedNumber } from '../model/powers/printed.ts';
import type { Recruit } from '../model/setup.ts';
import type { DungeonState, Hero } from '../model/state.ts';
import { isStanding } from './figures/stats.ts';
import { tokenCount } from './figures/tokens.ts';
import { addedTo, addedToAll } from './powers/presence.ts';

const EXPECTED_CONQUEST = 3;
const WANDERER_COST = 12;
/** Free wanderers would never stop coming. */
export const LEAST_WANDERER_COST = 4;
/** V2.5, V2.6 */
export const BOSS_TRICK_COST = 4;

interface Member {
  conquest: number;
  /** What its powers add to the overlord's income. */
  income: number;
}

export interface Income {
  total: number;
  explanation: Message;
}

/** V2.1 */
function incomeAgainst(members: readonly Member[]): Income {
  const heroes = members.length;
  const strength = members.reduce((sum, member) => sum + member.conquest - EXPECTED_CONQUEST, 0);
  const abilities = members.reduce((sum, { income }) => sum + income, 0);
  const total = Math.max(0, heroes + strength + abilities);
  return { total, explanation: message('log.threatIncome', { total, heroes, strength, abilities }) };
}

/** V6.10 */
export function conquestOf({ setup: { pack } }: DungeonState, hero: Hero): number {
  const cursedItems = hero.items.filter(({ id }) => itemCard(pack, id).cursed).length;
  return heroCard(pack, hero.id).conquest + tokenCount(hero, 'curse') + cursedItems;
}

const countedHeroes = (state: DungeonState): Hero[] =>
  state.options.fallenGiveThreat ? state.heroes : state.heroes.filter(isStanding);

const membersIn = (state: DungeonState): Member[] =>
  countedHeroes(state).map((hero) => ({
    conquest: conquestOf(state, hero),
    income: addedTo(state, hero, 'threatIncome'),
  }));

export const threatIncome = (state: DungeonState): Income => incomeAgainst(membersIn(state));

/** V2.3, V7.6 */
export function wandererCost(state: DungeonState): number {
  const extra = addedToAll(state, countedHeroes(state), 'wandererCost');
  return Math.max(LEAST_WANDERER_COST, WANDERER_COST + extra);
}

/** The threat a turn that a party would face, for the set-up screen. */
export function partyIncome(pack: Pack, party: readonly Recruit[]): number {
  const cards = party.map((recruit) => heroCard(pack, recruit.hero));
  return incomeAgainst(
    cards.map((card) => ({ conquest: card.conquest, income: printedNumber([card], 'threatIncome') })),
  ).total;
}
