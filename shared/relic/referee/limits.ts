import { FIGURES } from '../content/figures.ts';
import { isPath } from '../content/lookup.ts';
import { type Card, SHARED_DECKS, type Sheet, type Space } from '../content/schema.ts';
import type { Options } from '../setup.ts';
import type { RuledCount } from './rulings.ts';

/** What a referee may do. The tools offer nothing else, and the rules refuse anything else. */

const MOST_TOKENS = 99;

export function countsOf({ role, attributes }: Sheet): RuledCount[] {
  if (role === 'character')
    return ['strength', 'willpower', 'cunning', 'life', 'level', 'influence', 'completed'];
  const own = (['strength', 'willpower', 'cunning'] as const).filter((name) => attributes[name] > 0);
  return [...own, 'life', 'level', 'infamy'];
}

/** Defeat and victory are left to the rules, so Life stays above 0 and infamy below the goal. */
export function rangeOf(sheet: Sheet, what: RuledCount): { least: number; most: number } {
  if (what === 'influence' || what === 'completed') return { least: 0, most: MOST_TOKENS };
  if (what === 'infamy') return { least: 0, most: FIGURES.winningInfamy - 1 };
  if (what === 'level') return { least: 0, most: sheet.track.length };
  return { least: what === 'life' ? 1 : sheet.attributes[what], most: FIGURES.trackLimit };
}

type Kind = Pick<Card, 'deck' | 'type'>;

const THREAT_TYPES: Card['type'][] = ['enemy', 'agent', 'event', 'encounter'];
const isShared = ({ deck }: Kind): boolean => SHARED_DECKS.some((shared) => shared === deck);

/** An enemy or an agent is held as a trophy. */
export function mayHold(sheet: Sheet, card: Kind): boolean {
  if (card.type === 'event' || card.type === 'encounter') return false;
  if (sheet.role === 'character')
    return card.type === 'enemy' || (isShared(card) && card.deck !== 'imperium');
  return card.type !== 'enemy' && (card.deck === 'imperium' || card.deck === sheet.id);
}

export function mayLie(card: Kind): boolean {
  if (!isShared(card)) return card.type === 'enemy';
  return THREAT_TYPES.includes(card.type) || card.type === 'asset';
}

export const isInUse = ({ halls }: Options, { tier }: Space): boolean =>
  halls || (tier !== 'sol' && tier !== 'palace');

export const mayStand = ({ role }: Sheet, space: Space): boolean => role === 'character' || !isPath(space);
