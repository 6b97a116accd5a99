import type { Message } from '../../core/message.ts';
import type { LocalText } from '../../core/text.ts';
import type { Cell } from '../../grid/cell.ts';
import type { Place } from '../../grid/footprint.ts';
import type { Deed } from './commands.ts';
import type { FeatMoment } from './content/feat-schema.ts';
import type { AbilityId, DieId, FeatDeck, TokenKind } from './content/vocabulary.ts';
import type { PowerEffect } from './powers/use.ts';
import type { ActionOf, TriggerAction } from './scenario/trigger-actions.ts';
import type { Attack, Roll } from './state.ts';
import type { Side } from './vocabulary.ts';

/** Nothing lessens `exact` wounds. A `tail` is what an attack adds after its wounds, and only a ward lessens it. */
export type WoundSource = 'attack' | 'trap' | 'other' | 'tail' | 'exact';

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
  pastArmour: number;
  wounds: number;
  /** The attack's abilities, those bought with surges included. */
  abilities: AbilityId[];
  tokens: Attack['tokens'];
  /** The ranks of the two abilities that lengthen what a hit does. */
  extraToken?: number;
  shove?: number;
}

interface BlowLanding {
  kind: 'blow.land';
  figureId: string;
  blow: Blow;
}

interface WoundLanding {
  kind: 'wound.land';
  figureId: string;
  wounds: number;
  source: WoundSource;
  by: string | null;
}

/** Where an ability has got to, when it takes more than one question. */
export interface AbilityDetail {
  stage: string;
  /** A figure's id, a door's id or a cell. */
  subject?: string | number;
  to?: Cell;
}

export interface AttackChoice {
  target: Cell;
  weapon: number | null;
  area?: AbilityId | undefined;
  swoop?: true | undefined;
  /** A power's own dice, which stand for a melee weapon. */
  dice?: DieId[];
}

/** What happens unless a feat cancels it, and what happens if one does. */
export interface Stake {
  unless: Effect[];
  instead: Effect[];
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
  | { kind: 'turn.linger'; figureId: string }
  | { kind: 'turn.allow'; figureId: string }
  | { kind: 'turn.end'; figureId: string }
  | { kind: 'turn.close'; figureId: string }
  | { kind: 'tokens.bleed'; figureId: string }
  | { kind: 'potion.fade'; figureId: string }
  | { kind: 'belly.burn'; figureId: string }
  | { kind: 'belly.enter'; figureId: string; monsterId: string }
  | { kind: 'zone.look'; figureId: string }
  | { kind: 'zone.reveal'; cell: Cell }
  | { kind: 'search.traps'; figureId: string }
  | { kind: 'figures.settle' }
  | { kind: 'place.chosen'; figureId: string; to: Place }
  | { kind: 'tokens.shed'; figureId: string; token: TokenKind }
  | { kind: 'walk'; figureId: string; from: Place; path: Place[]; explored: number; deed: Deed | null }
  | { kind: 'deed'; figureId: string; deed: Deed; guardsAsked: boolean }
  | { kind: 'place'; figureId: string; to: Place }
  | { kind: 'guard.window'; moment: 'step' | 'attack' | 'lastCall'; heroId: string }
  | { kind: 'guard.strike'; figureId: string; choice: AttackChoice }
  | { kind: 'guard.move'; figureId: string; strikes: boolean }
  | { kind: 'guard.step'; figureId: string; path: Place[] }
  | { kind: 'guard.aim'; figureId: string }
  | { kind: 'attack.offerDodge'; figureId: string }
  | { kind: 'attack.dodge'; figureId: string }
  | { kind: 'attack.begin'; figureId: string; choice: AttackChoice }
  | { kind: 'attack.gatherDice' }
  | { kind: 'attack.beforeRoll'; ability: AbilityId }
  | { kind: 'attack.offerDaze'; tokens: number }
  | { kind: 'attack.setDice'; dice: DieId[]; bashing?: true }
  | { kind: 'attack.roll' }
  | { kind: 'attack.offerReroll' }
  | { kind: 'attack.offerSpend' }
  | { kind: 'attack.fatigueDie'; figureId: string }
  | { kind: 'attack.resolve'; purchases: number[] }
  | { kind: 'attack.end'; resumes: Attack | null }
  | { kind: 'blow.offerPotion'; figureId: string; blow: Blow }
  | { kind: 'blow.potion'; figureId: string; blow: Blow }
  | { kind: 'blow.ward'; figureId: string; blow: Blow; rolled: boolean }
  | { kind: 'blow.offerShield'; figureId: string; blow: Blow }
  | { kind: 'blow.shield'; figureId: string; blow: Blow; slot: number }
  | BlowLanding
  | { kind: 'wound.warded'; figureId: string; wounds: number; source: WoundSource; by: string | null }
  | { kind: 'wound.prevent'; figureId: string; landing: BlowLanding | WoundLanding }
  | WoundLanding
  | { kind: 'monster.slay'; figureId: string; killerId: string | null }
  | { kind: 'ability'; ability: AbilityId; figureId: string; detail?: AbilityDetail }
  | PowerEffect
  | { kind: 'feat.pick'; figureId: string; deck: FeatDeck }
  | { kind: 'feat.take'; figureId: string; deck: FeatDeck; feat: string | null }
  | { kind: 'feat.window'; heroId: string; moment: FeatMoment; stake: Stake }
  | { kind: 'feat.play'; figureId: string; feat: string; stake: Stake }
  | { kind: 'feat.resolve'; figureId: string; feat: string; stake: Stake; roll: Roll | null }
  | { kind: 'feat.strike'; figureId: string; victimId: string | null }
  | { kind: 'trap.spring'; figureId: string; cell: Cell }
  | { kind: 'trap.disarm'; cell: Cell }
  | { kind: 'trap.darts'; figureId: string }
  | { kind: 'ice.slip'; figureId: string }
  | { kind: 'boulder.roll'; rollerId: number; spaces: number | null }
  | { kind: 'wall.advance'; rollerId: number }
  | { kind: 'ambush.offer'; figureId: string; cell: Cell }
  | { kind: 'ambush.place'; monster: string; master: boolean; to: Place; acts: boolean }
  | { kind: 'trap.spikedPit'; figureId: string }
  | { kind: 'trap.caveIn'; figureId: string }
  | { kind: 'loot.draw'; figureId: string }
  | { kind: 'loot.darkRelic'; figureId: string; item: string }
  | { kind: 'loot.receive'; figureId: string; item: string }
  | { kind: 'loot.keep'; figureId: string; item: string; equip: boolean }
  | { kind: 'loot.cash'; figureId: string; item: string }
  | { kind: 'pack.trim'; figureId: string }
  | { kind: 'pack.drop'; figureId: string; slot: number }
  | { kind: 'wanderer.pay'; monster: string; master: boolean }
  | { kind: 'wanderer.arrive'; monster: string; master: boolean }
  | { kind: 'wanderer.reclaim'; monster: string; master: boolean }
  | { kind: 'wanderer.vanish'; figureId: string }
  | { kind: 'trigger'; action: TriggerAction; actorId?: string }
  | { kind: 'trigger.rolled'; action: ActionOf<'roll'>; actorId: string | null; resumes: Roll | null }
  | { kind: 'trigger.chosen'; side: Side; text: LocalText; label: LocalText };

export type EffectOf<Kind extends Effect['kind']> = Extract<Effect, { kind: Kind }>;
