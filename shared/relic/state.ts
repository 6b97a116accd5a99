import type { Message } from '../core/message.ts';
import type { RandomState } from '../core/random.ts';
import type { Pack } from './content/schema.ts';
import type { Attribute } from './content/vocabulary.ts';
import type { Options, PlayerRole } from './setup.ts';
import type { Phase, Task } from './tasks.ts';
import type { ContestView, Offer, Result } from './view/schema.ts';

export const STATE_VERSION = 1;

export interface Asset {
  card: string;
  charges: number;
  /** It has spent a charge this turn (R5.8). */
  spent: boolean;
}

export interface Player {
  /** Its place at the table. */
  id: number;
  role: PlayerRole;
  bot: boolean;
  sheet: string | null;
  space: string | null;
  eliminated: boolean;
  missesTurn: boolean;
  /** Sent back to the Palace's entry, where it must start again (R4.5). */
  stalled: boolean;
  attributes: Record<Attribute, number>;
  life: number;
  level: number;
  influence: number;
  infamy: number;
  seals: number;
  /** Power or Might cards. */
  hand: string[];
  /** Assets, or a nemesis's arsenal. */
  assets: Asset[];
  trophies: string[];
  corruption: { card: string; active: boolean }[];
  mission: { card: string; progress: number } | null;
  /** Null stands for a mission granted as already complete. */
  completed: (string | null)[];
  affiliations: string[];
  champions: string[];
}

export interface Turn {
  who: number;
  /** The phase under way, and whether its opening work has been queued. */
  phase: Phase;
  begun: boolean;
  over: boolean;
  roll: number | null;
  /** The encounters met and the enemies evaded. */
  dealtWith: string[];
  /** The foes fought to a tie, which bar nothing for the rest of the turn (R11.1). */
  tied?: readonly string[];
}

/** `pass`, `fail` and `tie` follow from the first side's outcome. */
export type Contest = ContestView & { pass: Task[]; fail: Task[]; tie: Task[] };

export interface Choice {
  offer: Offer;
  tasks: Task[];
  /** It names a hidden card, so only the player who is asked may see it. */
  secret?: boolean;
}

export interface Question {
  who: number;
  prompt: Message;
  /** Null where the rules themselves ask. See `source.ts`. */
  source: string | null;
  choices: Choice[];
}

/** A pile has no order: each draw picks at random, so a fresh seed changes all that is to come. */
export interface Deck {
  pile: readonly string[];
  discards: readonly string[];
}

/** What is typed read-only is shared between a state and the next, and replaced to be changed. */
export interface RelicState {
  readonly pack: Pack;
  readonly options: Options;
  readonly scenario: string;
  /** It is the first game, in which a guide explains each question. */
  readonly guided?: boolean;
  random: RandomState;
  round: number;
  turn: Turn | null;
  players: Player[];
  unusedSheets: readonly string[];
  declinedSheets: readonly string[];
  decks: Readonly<Record<string, Deck>>;
  lying: Readonly<Record<string, string[]>>;
  tokens: Readonly<Record<string, number>>;
  /** Drawn for a player to pick from. */
  offered: readonly string[];
  shown: readonly string[];
  /** The test or battle under way, or else the latest. */
  contest: Contest | null;
  /** A stack: the last runs first. */
  pending: Task[];
  question: Question | null;
  result: Result | null;
}
