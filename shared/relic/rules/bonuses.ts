import { cardOf, isImperium } from '../content/lookup.ts';
import type { Card } from '../content/schema.ts';
import type { Trait } from '../content/vocabulary.ts';
import { BASIS_NAMES, TERM_NAMES } from '../content/words.ts';
import { followsAid } from '../setup.ts';
import type { Player, RelicState } from '../state.ts';
import type { ContestView, Side } from '../view/schema.ts';
import { cardsOn } from './decks.ts';
import type { Prospect } from './odds.ts';
import { type Bearer, bearersOf, covers } from './traits.ts';

export interface Stakes {
  kind: 'battle' | 'skill';
  on: ContestView['on'];
  /** Where it takes place. */
  space: string | null;
}

export interface Bonuses {
  terms: Side['terms'];
  dice: number;
  reroll: boolean;
  ward: boolean;
}

const WORTH = { extraDie: 4, reroll: 1, ward: 1 };

/** Skill bonuses serve only tests, and the rest only battles (R5.3). */
export function serves(trait: Trait, { kind, on }: Stakes): boolean {
  if (!('on' in trait) || trait.is === 'evade' || !covers(trait.on, on)) return false;
  return (trait.is === 'skill') === (kind === 'skill');
}

function worthOf({ traits }: Bearer, stakes: Stakes): number {
  let worth = 0;
  for (const trait of traits) {
    if (serves(trait, stakes)) worth += 'n' in trait ? trait.n : WORTH[trait.is as keyof typeof WORTH];
  }
  return worth;
}

/** A battle takes one weapon and one armour (R5.7): those declared, or else the best. */
function inUse(held: Bearer[], declared: Bearer[], stakes: Stakes): Bearer[] {
  const all = [...held, ...declared];
  if (stakes.kind === 'skill') return all;
  const used = all.filter(({ slot }) => !slot);
  for (const slot of ['weapon', 'armour']) {
    const best =
      declared.find((bearer) => bearer.slot === slot) ??
      held
        .filter((bearer) => bearer.slot === slot)
        .sort((a, b) => worthOf(b, stakes) - worthOf(a, stakes))[0];
    if (best) used.push(best);
  }
  return used;
}

/** Agents back a character (R7.4), and enemies a nemesis (R10.8), or by the aid every Threat card (R11.1). */
function supportOf(state: RelicState, { role }: Player, space: string | null): Side['terms'] {
  const nemesisSupport = followsAid(state) ? 'threat' : 'enemy';
  const type = role === 'character' ? 'agent' : nemesisSupport;
  const supports = (card: Card): boolean => (type === 'threat' ? !isImperium(card) : card.type === type);
  const n = cardsOn(state, space).filter(supports).length;
  return n > 0 ? [{ name: TERM_NAMES[type], n }] : [];
}

export function bonusesOf(
  state: RelicState,
  player: Player,
  stakes: Stakes,
  declared: readonly string[] = [],
): Bonuses {
  const { kind, on, space } = stakes;
  const base = on === 'influence' ? player.influence : player.attributes[on];
  const bonuses: Bonuses = {
    terms: [{ name: BASIS_NAMES[on], n: base }],
    dice: 1,
    reroll: false,
    ward: false,
  };
  const boosts = declared.map((id) => cardOf(state, id)).map((card) => ({ ...card, traits: card.boost }));
  for (const { name, traits } of inUse(bearersOf(state, player), boosts, stakes)) {
    for (const trait of traits) {
      if (!serves(trait, stakes)) continue;
      if ('n' in trait) bonuses.terms.push({ name, n: trait.n });
      else if (trait.is === 'extraDie') bonuses.dice++;
      else if (trait.is === 'reroll' || trait.is === 'ward') bonuses[trait.is] = true;
    }
  }
  if (kind === 'battle') bonuses.terms.push(...supportOf(state, player, space));
  return bonuses;
}

export const sumOf = (terms: Side['terms']): number => terms.reduce((sum, { n }) => sum + n, 0);

export function prospectOf(state: RelicState, player: Player, stakes: Stakes): Prospect {
  const { terms, dice } = bonusesOf(state, player, stakes);
  return { sum: sumOf(terms), dice };
}
