import type { LocalText } from '../../core/text.ts';
import { FIGURES } from '../content/figures.ts';
import { byId, cardOf } from '../content/lookup.ts';
import type { Card } from '../content/schema.ts';
import type { Moment, Scope, Trait } from '../content/vocabulary.ts';
import { sourceOf } from '../source.ts';
import type { Player, RelicState } from '../state.ts';
import type { Step } from '../step.ts';
import type { Due } from '../tasks.ts';
import { ownSheet } from './players.ts';

/** A card, a sheet or the scenario. */
export interface Bearer {
  id: string;
  name: LocalText;
  traits: Trait[];
  deck?: string;
  slot?: Card['slot'];
}

export function bearersOf(state: RelicState, player: Player): Bearer[] {
  if (!player.sheet) return [];
  const bearers: Bearer[] = [ownSheet(state, player)];
  if (player.role === 'character') bearers.push(byId(state.pack.scenarios, state.scenario));
  for (const { card } of player.assets) bearers.push(cardOf(state, card));
  for (const card of player.champions) bearers.push(cardOf(state, card));
  for (const { card, active } of player.corruption) if (active) bearers.push(cardOf(state, card));
  return bearers;
}

export const covers = (scope: Scope, on: string): boolean =>
  scope === on || (scope === 'any' && on !== 'influence');

export const hasTrait = (state: RelicState, player: Player, matches: (trait: Trait) => boolean): boolean =>
  bearersOf(state, player).some(({ traits }) => traits.some(matches));

/** A prohibition overrides any permission (R1.4). */
export const isForbidden = (state: RelicState, player: Player, what: 'evade' | 'substitute'): boolean =>
  hasTrait(state, player, (trait) => trait.is === 'forbid' && trait.what === what);

export function limitsOf(state: RelicState, player: Player): Record<'power' | 'asset', number> {
  if (!player.sheet || player.role === 'nemesis') return { power: 0, asset: 0 };
  const { powerLimit, assetLimit } = ownSheet(state, player);
  const earned = FIGURES.powerLimitLevels.filter((level) => player.level >= level).length;
  const limits = { power: powerLimit + earned, asset: assetLimit };
  for (const { traits } of bearersOf(state, player)) {
    for (const trait of traits) if (trait.is === 'limit') limits[trait.of] += trait.n;
  }
  return { power: Math.max(0, limits.power), asset: Math.max(0, limits.asset) };
}

export function dueAt(state: RelicState, player: Player, moment: Moment): Due[] {
  const due: Due[] = [];
  for (const { id, deck, traits } of bearersOf(state, player)) {
    for (const trait of traits) {
      if (trait.is !== 'trigger' || trait.at !== moment) continue;
      const { effects } = trait;
      const kind = id === player.sheet ? 'sheet' : 'scenario';
      due.push(deck ? { card: id, effects } : { source: sourceOf(kind, id), effects });
    }
  }
  return due;
}

export function trigger(step: Step, player: Player, moment: Moment): void {
  const due = dueAt(step.state, player, moment);
  if (due.length > 0) step.queue(player.id, [{ do: 'order', due }]);
}
