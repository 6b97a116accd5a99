import type { Message } from '../../core/message.ts';
import type { RandomState } from '../../core/random.ts';
import type { LocalText } from '../../core/text.ts';
import type { Cell, Direction } from '../../grid/cell.ts';
import type { Place } from '../../grid/footprint.ts';
import type { AbilityRanks, Item, MonsterCard, Pack } from './content/schema.ts';
import type { AbilityId, AttackType, DieId, PotionKind, TokenKind } from './content/vocabulary.ts';
import type { Effect, RollRequest } from './effects.ts';
import type { RolledDie } from './events.ts';
import type { Instruction } from './instructions.ts';
import type { Change } from './powers/changes.ts';
import type { Clause, Duration } from './powers/schema.ts';
import type { Spent } from './powers/use.ts';
import type { QuestState } from './quest-state.ts';
import type { Scenario } from './scenario/schema.ts';
import type { Heading, TrapKind } from './scenario/vocabulary.ts';
import type { Bots, Options } from './setup.ts';
import type { March, MonsterPlan, MonsterRun } from './shortcuts.ts';
import type { GivenAnswer } from './standing.ts';
import type { Terrain } from './terrain.ts';
import type { Action, GuardMode, OrderKind, Side, Strength } from './vocabulary.ts';

/** Everything here is saved as JSON: null stands for "none", and no rule depends on the order of keys. */
export const STATE_VERSION = 1;

interface FigureBase {
  id: string;
  place: Place;
  life: number;
  maxLife: number;
  /** What `maxLife` was before the referee first gave more life than that. */
  ownMaxLife?: number;
  tokens: Readonly<Partial<Record<TokenKind, number>>>;
  /** It has had its turn this round. */
  done: boolean;
  boons?: readonly Boon[];
}

export interface Held {
  readonly id: Item['id'];
  readonly equipped: boolean;
  readonly exhausted: boolean;
}

/** What a feat or a power lends for a while. */
export interface Boon {
  abilities: AbilityRanks;
  /** Those that are no ability. */
  changes?: Change[];
  /** A later boon with the same key takes its place. */
  key?: string;
  /** Of the quest's rule that gives it. */
  name?: LocalText;
  lasts: Duration;
  /** The types of attack that it is good for, or null for all. */
  attacks: AttackType[] | null;
  /** The figure that gave it, whose turns measure it. */
  giverId: string;
}

export interface Hero extends FigureBase {
  side: 'heroes';
  level: number;
  fatigue: number;
  coins: number;
  /** The power dice that each type of attack adds. */
  traits: Record<AttackType, DieId[]>;
  items: readonly Held[];
  order: { kind: OrderKind; ally: string | null } | null;
  /** A potion whose effect is still to come. */
  potion: PotionKind | null;
  guardMode: GuardMode;
  instruction?: Instruction | null;
  /** The hand. Only the number from each deck is public. */
  feats: readonly string[];
  /** A feat has been played in this turn of the heroes' or the overlord's. */
  featPlayed: boolean;
  /** Its player wants to be offered feats in other figures' turns. */
  featsAsked: boolean;
  boons: readonly Boon[];
  /** The monster that has swallowed this hero (V6.11), or its own id while a power keeps it off the map. */
  inside: string | null;
  /** Where its familiar is, if it has one. */
  familiar: Cell | null;
  /** Where the familiars of its powers are, by each power's key. */
  familiars?: Readonly<Record<string, Cell>>;
  /** The powers that it carries and can hand over, each by its place on its owner's card. */
  companions?: readonly { ownerId: string; index: number }[];
  /** The monsters that had sight of it as the overlord's last turn began, where that matters (V7.9). */
  seenBy?: readonly string[];
  /** The part of `maxLife` that its gear gives. */
  extraLife?: number;
  record: Readonly<{ kills: number; woundsDealt: number; woundsTaken: number }>;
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
  /** What the referee has written in place of its printed card and of its bonuses as a boss. */
  card?: MonsterCard;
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
  /** The direction of all its steps so far, or null once it has turned. */
  heading?: Direction | null;
  /** What has been used of a declared action. */
  paid?: Record<Expense, number>;
  drank: boolean;
  /** Equipment may be changed at no further cost. */
  equipping: boolean;
  /** A wandering monster's first turn. */
  arrival: boolean;
  /** Heroes on guard who have already been asked about this monster's move. */
  guardsAsked: readonly string[];
  /** What may be done once a turn, and has been. */
  used: readonly (AbilityId | 'look')[];
  /** The enemies that had sight of the figure as the turn began, where that matters (V7.9). */
  seenBy: string[];
  /** A monster's turn that the overlord has not played since the game picked it or cut its move short. */
  interrupted?: boolean;
  /** A suspended turn that goes on only when its figure is picked. */
  aside?: boolean;
}

export interface Attack {
  attackerId: string;
  /** The weapon's item id, or the type of attack that Morph has taken. Otherwise null. */
  weapon: string | null;
  /** The space that it is aimed at, and the ability whose template lies there. */
  target: Cell;
  area: AbilityId | null;
  victims: string[];
  /** What will be rolled, but for the stealth die. */
  dice: DieId[];
  /** Dice have been added by Bash. */
  bashing: boolean;
  /** What a feat adds to a hit. */
  tokens: Partial<Record<TokenKind, number>>;
  /** The range that the roll must reach. It is 0 where range is ignored. */
  range: number;
  aimed: boolean;
  rerolled?: true;
  /** Those that powers have taken as their cost. */
  surgesSpent?: number;
  /** The side that dodges it, if any. */
  dodger: Side | null;
}

export interface Choice {
  label: Message;
  detail?: Message;
  icon?: string;
  cells?: Cell[];
  figureId?: string;
  /** What it would strike, to be shown before it is chosen. */
  area?: Cell[];
  victims?: string[];
  /** The feat that it names. Only those who see that hand are shown it, so such choices come last. */
  feat?: string;
  /** The clause of a power that it uses. */
  clause?: Clause;
  /** About how many more wounds that would deal. */
  gain?: number;
  effects: Effect[];
}

interface Asked {
  side: Side;
  prompt: Message;
  figureId: string | null;
}

export type Question =
  | (Asked & {
      kind: 'choice';
      topic: string;
      item: string | null;
      choices: Choice[];
      /** For all that the table knows, a feat may be among the choices. */
      mayHideFeats: boolean;
    })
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
  cells: Cell[];
  kind: TrapKind;
  detected: boolean;
  /** Its place in the scenario's list, or null for one that the referee has set. */
  spec: number | null;
}

/** A boulder, or a crushing wall that has been sprung. */
export interface Roller {
  /** Issued as it is first seen, so that it hints at nothing. Null until then. */
  id: number | null;
  /** The scenario's name for it. */
  name: string | null;
  kind: 'boulder' | 'crushingWall';
  cells: Cell[];
  heading: Heading;
  waits: boolean;
}

/** V6.12 */
export interface Hold {
  holderId: string;
  heldId: string;
  /** A `light` hold is that of V6.19. One that is `released` is kept so that it is not taken again at once. */
  grip: 'full' | 'light' | 'released';
}

export interface Timer {
  name: string;
  /** It runs out as this round ends. */
  lastRound: number;
  label: LocalText | null;
}

export interface Treasure {
  cell: Cell;
  kind: 'gold' | 'chest' | 'key' | 'item';
  /** The key's or the item's id, or that of a dark relic that a chest hides. */
  id: string | null;
}

export interface Pin {
  cell: Cell;
  label: string;
  /** The heroes see it, once its space is explored. */
  shown: boolean;
}

/** What is read-only here is replaced and never changed, so that steps can share it. */
export interface DungeonState extends QuestState {
  /** The game's own copy of what it is played with. Steps share it, and only the referee's edits replace it. */
  setup: { scenario: Scenario; pack: Pack; level: number };
  options: Options;
  bots: Bots;
  /** What a human overlord has handed to the program: one monster's turn, or with no figure the side's. */
  lent: { strength: Strength; figureId: string | null } | null;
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
  /** Figures on the heroes' side that are no part of the party. */
  escorts: Hero[];
  monsters: Monster[];
  holds: readonly Readonly<Hold>[];
  /** A soaring monster that has come down for its attack. */
  swooperId: string | null;
  /** The cells of laid tiles that are still unexplored, behind a secret door. Absent until there are some. */
  sealed?: readonly Cell[];
  /** Monsters on those cells, or on a tile that the referee has hidden again. */
  stowed: readonly Readonly<{ tile: number; monster: Monster }>[];
  /** Ids are issued as monsters appear, so that they hint at nothing. */
  monstersSeen: number;
  /** In the order of the scenario's tiles. */
  tiles: readonly ('unexplored' | 'explored' | 'hiddenAgain')[];
  /** In the order of the scenario's doors. */
  doors: readonly Readonly<DoorState>[];
  traps: readonly Readonly<Trap>[];
  rollers: readonly Readonly<Roller>[];
  rollersSeen: number;
  /** The cells that each kind of search has covered. */
  searched: Readonly<Record<'traps' | 'passages', Cell[]>>;
  leversPulled: readonly string[];
  /** Escorts that have come into play. */
  freed: readonly string[];
  treasure: readonly Readonly<Treasure>[];
  /** What has been laid over the scenario's own, or cleared from it. */
  terrain: readonly Readonly<{ cell: Cell; kind: Terrain | null }>[];
  keys: readonly string[];
  /** Cards are drawn at random, so there is no order for an undo to give away. */
  deck: readonly string[];
  discards: readonly string[];
  /** The feats that nobody has been dealt. */
  featDeck: readonly string[];
  /** The powers that have been used, and have yet to come back. */
  spent?: readonly Spent[];
  /** How many have acted since a turn last began, which is bounded. */
  powersUsed?: number;
  turn: Turn | null;
  /** Turns that another figure's has interrupted, the latest last. */
  suspended: Turn[];
  attack: Attack | null;
  /** What is still to be resolved, the next one last. */
  pending: Effect[];
  question: Question | null;
  /** What players have answered ahead of time, the latest last. Absent until one does. */
  standing?: readonly GivenAnswer[];
  lastRoll: Readonly<Roll> | null;
  counters: readonly Readonly<{ name: string; value: number }>[];
  timers: readonly Readonly<Timer>[];
  endedTimers: readonly string[];
  firedTriggers: readonly number[];
  slainBosses: readonly string[];
  /** Where the latest monsters were slain. It is only drawn. */
  remains?: readonly { kind: string; cells: readonly Cell[] }[];
  objectivesMet: readonly boolean[];
  hint: LocalText | null;
  pins?: readonly Readonly<Pin>[];
  /** The hashes of the pictures that the referee has shown. */
  picturesShown?: readonly string[];
  /** The shortcuts that are under way. No rule reads them. */
  march?: March | undefined;
  monsterPlan?: MonsterPlan | undefined;
  monsterRun?: MonsterRun | undefined;
  /** The seat whose player lets distant monsters advance unasked. */
  monstersAdvanceFor?: string | undefined;
  result: { winner: Side; reason: Message } | null;
}
