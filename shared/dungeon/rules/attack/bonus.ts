import { derived } from '../../../core/memo.ts';
import type { Modifiers } from '../../board/sums.ts';
import type { Ranks } from '../../model/cards.ts';
import type { AttackType } from '../../model/content/vocabulary.ts';
import type { DungeonState, Figure } from '../../model/state.ts';
import { amountOf } from '../powers/amounts.ts';
import type { AttackFacts } from '../powers/context.ts';
import { type Context, contextFor } from '../powers/context.ts';
import { abilityClauses, type HeldClause, isOwn, type Kit, kitOf } from '../powers/kit.ts';
import { addedBy, type InForce, inForce, lastingIn } from '../powers/lasting.ts';
import { radiatedOnto } from '../powers/presence.ts';

/** The numbers that abilities and powers add to an attack. */
export interface Bonus extends Modifiers {
  /** The victim's, against this attack alone. */
  armour: number;
}

export interface Engagement {
  attacker: Figure;
  type: AttackType;
  /** As `Attack.weapon` names it. */
  weapon: string | null;
  area?: AttackFacts['area'];
  /** Null while no victim is chosen. */
  victim: Figure | null;
}

/** The odds try every use of the surges, so powers add no more than an ability may. */
const MOST_SURGES_FROM_POWERS = 6;

export const noBonus = (): Bonus => ({ damage: 0, range: 0, surges: 0, pierce: 0, sorcery: 0, armour: 0 });

function attackContext(state: DungeonState, engagement: Engagement): Context {
  const context = contextFor(state, engagement.attacker);
  context.other = engagement.victim;
  context.attack = engagement;
  return context;
}

const ofAbilities = derived((ranks: Ranks): readonly HeldClause[] =>
  abilityClauses(ranks).filter(({ clause }) => clause.when === 'attacking' && isOwn(clause)),
);

const ofPowers = derived(({ lasting }: Kit): readonly HeldClause[] =>
  lasting.filter(({ clause }) => clause.when !== 'defending' && isOwn(clause)),
);

/** What the attacker's powers, and those of the figures about it, do in this attack. */
function powerChanges(state: DungeonState, engagement: Engagement): InForce[] {
  const { attacker } = engagement;
  const context = attackContext(state, engagement);
  return [
    ...inForce(ofPowers(kitOf(state, attacker)), context),
    ...radiatedOnto(attacker, 'attacking', context),
    ...radiatedOnto(attacker, 'always', context),
  ];
}

const abilityChanges = (state: DungeonState, ranks: Ranks, engagement: Engagement): InForce[] =>
  inForce(ofAbilities(ranks), attackContext(state, engagement));

/** All that holds for the attacker. `ranks` are its arm's. */
export const attackChanges = (state: DungeonState, ranks: Ranks, engagement: Engagement): InForce[] => [
  ...abilityChanges(state, ranks, engagement),
  ...powerChanges(state, engagement),
];

/** All that holds for the victim because of this attack. */
export function defenceChanges(state: DungeonState, engagement: Engagement): InForce[] {
  const { attacker, victim } = engagement;
  if (!victim) return [];
  const context = { ...contextFor(state, victim), other: attacker, attack: engagement };
  return [
    ...inForce(lastingIn(kitOf(state, victim)).own.defending, context),
    ...radiatedOnto(victim, 'defending', context),
  ];
}

function addUp(bonus: Bonus, changes: readonly InForce[]): Bonus {
  for (const { change, context } of changes) {
    // The attacker's own armour is no part of its attack.
    if (change.kind === 'add' && change.to !== 'armour' && change.to in bonus)
      bonus[change.to as keyof Bonus] += amountOf(change.amount, context);
  }
  return bonus;
}

/** What these abilities of the attacker's add. */
export const ownBonus = (state: DungeonState, ranks: Ranks, engagement: Engagement): Bonus =>
  addUp(noBonus(), abilityChanges(state, ranks, engagement));

/** The attacker's own bonus, and what others on the board add. The attacker may be imagined on another space. */
export function fullBonus(state: DungeonState, ranks: Ranks, engagement: Engagement): Bonus {
  const bonus = ownBonus(state, ranks, engagement);
  const most = bonus.surges + MOST_SURGES_FROM_POWERS;
  addUp(bonus, powerChanges(state, engagement));
  bonus.surges = Math.max(0, Math.min(bonus.surges, most));
  const defence = defenceChanges(state, engagement);
  bonus.armour += addedBy(defence, 'armour');
  bonus.damage += addedBy(defence, 'damage');
  return bonus;
}
