import type { Message } from '../../core/message.ts';
import { heroCard, itemCard, type Ranks, ranksAt } from '../model/cards.ts';
import type { Pack } from '../model/content/schema.ts';
import { message } from '../model/messages/index.ts';
import type { Recruit } from '../model/setup.ts';
import type { DungeonState, Hero } from '../model/state.ts';
import { hooksOf } from './abilities/held.ts';
import { ABILITIES } from './abilities/index.ts';
import { ranksOf } from './figures/ranks.ts';
import { isStanding } from './figures/stats.ts';
import { tokenCount } from './figures/tokens.ts';

const EXPECTED_CONQUEST = 3;
const WANDERER_COST = 12;
/** V2.5, V2.6 */
export const BOSS_TRICK_COST = 4;

interface Member {
  conquest: number;
  ranks: Ranks;
}

export interface Income {
  total: number;
  explanation: Message;
}

function incomeFromAbilities(members: readonly Member[]): number {
  let sum = 0;
  for (const { ranks } of members) {
    for (const [id, rank] of ranks) sum += ABILITIES[id].threatIncome?.(rank) ?? 0;
  }
  return sum;
}

/** V2.1 */
function incomeAgainst(members: readonly Member[]): Income {
  const heroes = members.length;
  const strength = members.reduce((sum, member) => sum + member.conquest - EXPECTED_CONQUEST, 0);
  const abilities = incomeFromAbilities(members);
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
  countedHeroes(state).map((hero) => ({ conquest: conquestOf(state, hero), ranks: ranksOf(state, hero) }));

export const threatIncome = (state: DungeonState): Income => incomeAgainst(membersIn(state));

/** V2.3, V7.6 */
export function wandererCost(state: DungeonState): number {
  let cost = WANDERER_COST;
  for (const { hook, rank } of hooksOf(state, countedHeroes(state), 'wandererCost')) cost += hook(rank);
  return cost;
}

/** The threat a turn that a party would face, for the set-up screen. */
export function partyIncome(pack: Pack, party: readonly Recruit[]): number {
  const cards = party.map((recruit) => heroCard(pack, recruit.hero));
  return incomeAgainst(cards.map((card) => ({ conquest: card.conquest, ranks: ranksAt(1, card.abilities) })))
    .total;
}
