import type { AbilityId, DieId, TokenKind } from '../content/vocabulary.ts';
import type { Message } from '../core/message.ts';
import type { Cell } from '../grid/cell.ts';
import type { Place } from '../grid/footprint.ts';
import type { TriggerAction } from '../scenario/trigger-schema.ts';
import type { Deed } from './commands.ts';
import type { Side } from './vocabulary.ts';

export interface RollRequest {
  side: Side;
  title: Message;
  dice: DieId[];
  /** Where the dice go in the roll that is on the table. Null starts a new roll. */
  into: number[] | null;
}

/** One attack's damage on its way to one victim. */
export interface Blow {
  attackerId: string;
  /** Before armour. At least 1 makes it a hit. */
  damage: number;
  wounds: number;
  /** The attack's abilities, those bought with surges included. */
  abilities: AbilityId[];
}

export interface AttackChoice {
  target: Cell;
  weapon: number | null;
  area: AbilityId | undefined;
}

/**
 * Work that is still to do, as plain data, so that a game can be saved at any question.
 * These names are stored in saves. An effect whose `figureId` has left the board is dropped.
 */
export type Effect =
  | { kind: 'roll'; request: RollRequest }
  | { kind: 'round.begin' }
  | { kind: 'overlord.begin' }
  | { kind: 'turn.begin'; figureId: string; arrival: boolean }
  | { kind: 'turn.allow'; figureId: string }
  | { kind: 'turn.end'; figureId: string }
  | { kind: 'tokens.shed'; figureId: string; token: TokenKind }
  | { kind: 'walk'; figureId: string; from: Place; path: Place[]; explored: number; deed: Deed | null }
  | { kind: 'deed'; figureId: string; deed: Deed; guardsAsked: boolean }
  | { kind: 'place'; figureId: string; to: Place }
  | { kind: 'guard.window'; moment: 'step' | 'attack' | 'lastCall'; heroId: string }
  | { kind: 'guard.strike'; figureId: string; choice: AttackChoice }
  | { kind: 'attack.offerDodge'; figureId: string }
  | { kind: 'attack.dodge'; figureId: string }
  | { kind: 'attack.roll' }
  | { kind: 'attack.offerReroll' }
  | { kind: 'attack.offerSpend' }
  | { kind: 'attack.fatigueDie'; figureId: string }
  | { kind: 'attack.resolve'; purchases: number[] }
  | { kind: 'attack.end' }
  | { kind: 'blow.ward'; figureId: string; blow: Blow; rolled: boolean }
  | { kind: 'blow.offerShield'; figureId: string; blow: Blow }
  | { kind: 'blow.shield'; figureId: string; blow: Blow; slot: number }
  | { kind: 'blow.land'; figureId: string; blow: Blow }
  | { kind: 'monster.slay'; figureId: string; killerId: string | null }
  | { kind: 'ability'; ability: AbilityId; figureId: string }
  | { kind: 'trap.spikedPit'; figureId: string }
  | { kind: 'trap.caveIn'; figureId: string }
  | { kind: 'loot.draw'; figureId: string }
  | { kind: 'loot.receive'; figureId: string; item: string }
  | { kind: 'loot.keep'; figureId: string; item: string; equip: boolean }
  | { kind: 'loot.cash'; figureId: string; item: string }
  | { kind: 'pack.trim'; figureId: string }
  | { kind: 'pack.drop'; figureId: string; slot: number }
  | { kind: 'wanderer.arrive'; monster: string; master: boolean }
  | { kind: 'wanderer.reclaim'; monster: string; master: boolean }
  | { kind: 'wanderer.vanish'; figureId: string }
  | { kind: 'trigger'; action: TriggerAction };

export type EffectOf<Kind extends Effect['kind']> = Extract<Effect, { kind: Kind }>;
