import type { Item, Pack } from '../content/schema.ts';
import type { AttackType, DieId, PotionKind, TokenKind } from '../content/vocabulary.ts';
import type { Message } from '../core/message.ts';
import type { RandomState } from '../core/random.ts';
import type { LocalText } from '../core/text.ts';
import type { Cell } from '../grid/cell.ts';
import type { Place } from '../grid/footprint.ts';
import type { Scenario } from '../scenario/schema.ts';
import type { Terrain, TrapKind } from '../scenario/vocabulary.ts';
import type { Effect, RollRequest } from './effects.ts';
import type { RolledDie } from './events.ts';
import type { Options } from './setup.ts';
import type { Action, GuardMode, OrderKind, Side } from './vocabulary.ts';

/** Everything here is saved as JSON: null stands for "none", and no rule depends on the order of keys. */
export const STATE_VERSION = 1;

interface FigureBase {
  id: string;
  place: Place;
  life: number;
  maxLife: number;
  tokens: Partial<Record<TokenKind, number>>;
  /** It has had its turn this round. */
  done: boolean;
}

export interface Held {
  id: Item['id'];
  equipped: boolean;
  exhausted: boolean;
}

export interface Hero extends FigureBase {
  side: 'heroes';
  fatigue: number;
  coins: number;
  /** The power dice that each type of attack adds. */
  traits: Record<AttackType, DieId[]>;
  items: Held[];
  order: { kind: OrderKind; ally: string | null } | null;
  /** A potion whose effect is still to come. */
  potion: PotionKind | null;
  guardMode: GuardMode;
  record: { kills: number; woundsDealt: number; woundsTaken: number };
}

export interface Monster extends FigureBase {
  side: 'overlord';
  kind: string;
  master: boolean;
  boss: string | null;
  number: number;
  wanderer: boolean;
  /** Undying has been used (V6.9). */
  revived: boolean;
  /** It has bought Aim for its next attack (V2.5). */
  aiming: boolean;
}

export type Figure = Hero | Monster;

export type Expense = 'movement' | 'attacks' | 'orders';

/** What an action leaves to spend. */
export interface Allowance extends Record<Expense, number> {
  /** Spending any one of these gives up the others. */
  exclusive: Expense[];
  /** How much more fatigue may be turned into movement (V1.2). */
  fatigueLimit: number;
  /** Movement bought with fatigue and not yet spent. */
  bought: number;
}

export interface Turn {
  figureId: string;
  action: Action | null;
  /** Null until a hero declares an action. */
  allowance: Allowance | null;
  /** Something has happened, so the turn can no longer be put aside. */
  committed: boolean;
  moved: boolean;
  drank: boolean;
  /** Equipment may be changed at no further cost. */
  equipping: boolean;
  /** A wandering monster's first turn. */
  arrival: boolean;
  /** Heroes on guard who have already been asked about this monster's move. */
  guardsAsked: string[];
}

export interface Attack {
  attackerId: string;
  /** The weapon's item id, or null for bare hands and monsters. */
  weapon: string | null;
  victims: string[];
  /** The range that the roll must reach. It is 0 where range is ignored. */
  range: number;
  aimed: boolean;
  /** The side that dodges it, if any. */
  dodger: Side | null;
}

export interface Choice {
  label: Message;
  detail?: Message;
  icon?: string;
  cells?: Cell[];
  figureId?: string;
  effects: Effect[];
}

interface Asked {
  side: Side;
  prompt: Message;
  figureId: string | null;
}

export type Question =
  | (Asked & { kind: 'choice'; topic: string; item: string | null; choices: Choice[] })
  | (Asked & { kind: 'reroll'; allowed: number[]; suggested: number[]; limit: number })
  | (Asked & { kind: 'faces'; roll: RollRequest });

export interface Roll {
  serial: number;
  title: Message;
  dice: RolledDie[];
  fresh: number[];
  sums: Message[];
}

export interface DoorState {
  open: boolean;
  locked: boolean;
  /** False only for a secret door that the heroes do not know of. */
  found: boolean;
}

export interface Trap {
  cell: Cell;
  kind: TrapKind;
  detected: boolean;
}

export interface Treasure {
  cell: Cell;
  kind: 'gold' | 'chest' | 'key' | 'item';
  /** The key's or the item's id. */
  id: string | null;
}

export interface DungeonState {
  /** The game's own copy of what it is played with. It never changes, and every step shares it. */
  setup: { scenario: Scenario; pack: Pack; level: number };
  options: Options;
  random: RandomState;
  round: number;
  phase: Side;
  threat: number;
  /** No wanderer could be placed, so threat waits for the overlord's next turn (V2.3). */
  threatWaits: boolean;
  /** The overlord has ended the turn, so monsters that have yet to act pass. */
  overlordPasses: boolean;
  /** Heroes on guard have had their last chance of this overlord's turn. */
  guardsCalled: boolean;
  heroes: Hero[];
  monsters: Monster[];
  /** Monsters on a tile that the referee has hidden again. */
  stowed: { tile: number; monster: Monster }[];
  /** Ids are issued as monsters appear, so that they hint at nothing. */
  monstersSeen: number;
  /** In the order of the scenario's tiles. */
  tiles: ('unexplored' | 'explored' | 'hiddenAgain')[];
  /** In the order of the scenario's doors. */
  doors: DoorState[];
  traps: Trap[];
  treasure: Treasure[];
  /** What sprung traps have left. */
  terrain: { cell: Cell; kind: Terrain }[];
  keys: string[];
  /** Cards are drawn at random, so there is no order for an undo to give away. */
  deck: string[];
  discards: string[];
  turn: Turn | null;
  /** Turns that another figure's has interrupted, the latest last. */
  suspended: Turn[];
  attack: Attack | null;
  /** What is still to be resolved, the next one last. */
  pending: Effect[];
  question: Question | null;
  lastRoll: Roll | null;
  counters: { name: string; value: number }[];
  firedTriggers: number[];
  slainBosses: string[];
  objectivesMet: boolean[];
  hint: LocalText | null;
  result: { winner: Side; reason: Message } | null;
}
