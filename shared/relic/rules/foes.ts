import { isPath, spaceOf } from '../content/lookup.ts';
import type { Card } from '../content/schema.ts';
import { ATTRIBUTES } from '../content/vocabulary.ts';
import type { Player, RelicState } from '../state.ts';
import { cardsOn } from './decks.ts';

/** Enemies that share an attribute fight as one (R7.1), and so do all agents (R10.6). */
export function foeGroups(state: RelicState, { role }: Player, space: string | null): Card[][] {
  const foes = cardsOn(state, space).filter(({ type }) => type === (role === 'nemesis' ? 'agent' : 'enemy'));
  if (foes.length === 0) return [];
  if (role === 'nemesis') return [foes];
  const groups = ATTRIBUTES.map((attribute) => foes.filter((foe) => foe.attribute === attribute));
  return groups.filter((group) => group.length > 0);
}

export function opponentsOn(state: RelicState, { role }: Player, space: string): Player[] {
  if (isPath(spaceOf(state, space))) return [];
  return state.players.filter((other) => other.space === space && other.role !== role);
}
