import type { z } from 'zod';
import type { Phrase } from '../../../core/text.ts';
import { catalogue } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/relic/names.ts';
import * as fr from '../../../locales/fr/relic/names.ts';
import type { cardSchema } from '../schema.ts';
import type { Attribute, Count, Effect, Gain, Loss, Moment, Scope, TestBasis, Trait } from '../vocabulary.ts';

const phrases = catalogue({ en, fr });

/** Shorthand for writing the pack. All of it gives plain data. */

export type CardData = z.input<typeof cardSchema>;
export type Draft = Omit<CardData, 'deck'>;
type Extras = Partial<Draft>;

/** The id of a card, a space or a sheet is the key of its name. */
export type NameId = keyof typeof phrases.names;

export function named(id: NameId, icon: string): { id: string; name: Phrase; icon: string } {
  return { id, name: phrases.names[id], icon };
}

export const gain = (what: Gain, n = 1): Effect => ({ do: 'gain', what, n });
export const lose = (what: Loss, n = 1): Effect => ({ do: 'lose', what, n });
export const may = (cost: number, ...effects: Effect[]): Effect => ({ do: 'may', cost, effects });
export const choose = (...options: Effect[][]): Effect => ({ do: 'choose', options });
export const join = (...among: string[]): Effect => ({ do: 'join', among });
export const goTo = (space: string): Effect => ({ do: 'goTo', space });
export const everyone = (...effects: Effect[]): Effect => ({ do: 'each', whom: 'characters', effects });
export const nearby = (...effects: Effect[]): Effect => ({ do: 'each', whom: 'nearby', effects });
export const nemeses = (...effects: Effect[]): Effect => ({ do: 'each', whom: 'nemeses', effects });
export const MISS_TURN: Effect = { do: 'missTurn' };
export const TELEPORT: Effect = { do: 'teleport' };
export const NEW_MISSION: Effect = { do: 'newMission' };
export const CORRUPT = gain('corruption');

export function test(on: TestBasis, target: number, pass: Effect[], fail: Effect[] = []): Effect {
  return { do: 'test', on, target, pass, fail };
}

export function when(what: Count, atLeast: number, ...effects: Effect[]): Effect {
  return { do: 'when', what, atLeast, effects };
}

/** Each key is the lowest total that gives its effects. */
export function roll(table: Record<number, Effect[]>, plus?: Count): Effect {
  const results = Object.entries(table).map(([from, effects]) => ({ from: Number(from), effects }));
  return plus ? { do: 'roll', plus, results } : { do: 'roll', results };
}

export const battle = (on: Scope, n: number): Trait => ({ is: 'battle', on, n });
export const skill = (on: Scope, n: number): Trait => ({ is: 'skill', on, n });
export const extraDie = (on: Scope): Trait => ({ is: 'extraDie', on });
export const reroll = (on: Scope): Trait => ({ is: 'reroll', on });
export const ward = (on: Scope): Trait => ({ is: 'ward', on });
export const evade = (on: Scope): Trait => ({ is: 'evade', on });
export const limit = (of: 'power' | 'asset', n: number): Trait => ({ is: 'limit', of, n });
export const forbid = (what: 'evade' | 'substitute'): Trait => ({ is: 'forbid', what });
export const at = (moment: Moment, ...effects: Effect[]): Trait => ({ is: 'trigger', at: moment, effects });
export const STRIDE: Trait = { is: 'stride' };

export function enemy(
  id: NameId,
  icon: string,
  attribute: Attribute,
  value: number,
  extras: Extras = {},
): Draft {
  return { ...named(id, icon), type: 'enemy', attribute, value, ...extras };
}

export function agent(
  id: NameId,
  icon: string,
  value: number,
  reward: Effect[],
  penalty: Effect[] = [],
): Draft {
  return { ...named(id, icon), type: 'agent', value, reward, penalty };
}

export function event(id: NameId, icon: string, ...effects: Effect[]): Draft {
  return { ...named(id, icon), type: 'event', effects };
}

export function encounter(id: NameId, icon: string, effect: Effect, extras: Extras = {}): Draft {
  return { ...named(id, icon), type: 'encounter', effects: [effect], ...extras };
}

export function asset(id: NameId, icon: string, traits: Trait[], extras: Extras = {}): Draft {
  return { ...named(id, icon), type: 'asset', traits, ...extras };
}

export const weapon = (id: NameId, icon: string, traits: Trait[], extras: Extras = {}): Draft =>
  asset(id, icon, traits, { slot: 'weapon', ...extras });

export const armour = (id: NameId, icon: string, traits: Trait[], extras: Extras = {}): Draft =>
  asset(id, icon, traits, { slot: 'armour', ...extras });

export const charged = (id: NameId, icon: string, charges: number, extras: Extras): Draft =>
  asset(id, icon, [], { charges, ...extras });

export function power(id: NameId, icon: string, value: number, use: Pick<Draft, 'boost' | 'effects'>): Draft {
  return { ...named(id, icon), type: 'power', value, ...use };
}

export const times = (copies: number, cards: Draft[]): Draft[] => cards.map((card) => ({ ...card, copies }));

export function deck(name: string, set: CardData['set'], ...groups: Draft[][]): CardData[] {
  return groups.flat().map((card) => ({ ...card, deck: name, set }));
}
