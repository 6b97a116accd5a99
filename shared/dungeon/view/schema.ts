import { z } from 'zod';
import { messageSchema } from '../../core/message.ts';
import { localTextSchema } from '../../core/text.ts';
import { cellSchema } from '../../grid/footprint.ts';
import { AREA_SHAPES } from '../board/templates.ts';
import { commandSchema } from '../model/commands.ts';
import { featSchema } from '../model/content/feat-schema.ts';
import { faceSchema, itemSchema } from '../model/content/schema.ts';
import {
  ABILITY_IDS,
  ATTACK_TYPES,
  DIE_IDS,
  FEAT_DECKS,
  POTION_KINDS,
  TIERS,
  TOKEN_KINDS,
} from '../model/content/vocabulary.ts';
import { rolledDieSchema } from '../model/events.ts';
import { FAMILIES } from '../model/families.ts';
import { instructionSchema } from '../model/instructions.ts';
import { clauseSchema, powerSchema } from '../model/powers/schema.ts';
import { DECOR_KINDS, DOOR_KINDS, HEADINGS, THEMES, TRAP_KINDS } from '../model/scenario/vocabulary.ts';
import { botsSchema, optionsSchema } from '../model/setup.ts';
import { standingAnswerSchema } from '../model/standing.ts';
import { TEMPERAMENTS } from '../model/temperaments.ts';
import { TERRAIN_KINDS } from '../model/terrain.ts';
import { RESISTANCE_IDS, TRAIT_IDS } from '../model/traits.ts';
import { ACTIONS, GUARD_MODES, MARCH_STOPS, ORDERS, RANKS, SIDES, STRENGTHS } from '../model/vocabulary.ts';
import { adviceSchema } from './advice/schema.ts';

const list = <Shape extends z.ZodRawShape>(shape: Shape) => z.array(z.strictObject(shape));
const cell = cellSchema;
const cells = z.array(cellSchema);
const edges = z.array(z.int());
const dice = z.array(z.enum(DIE_IDS));
const heading = z.enum(HEADINGS);
/** The name by which the host is asked for a picture. */
const picture = z.string().nullable();
const side = z.enum(SIDES);
const key = z.strictObject({ name: localTextSchema, colour: z.string() });
/** True for what the heroes have not found. Only the overlord's view holds such things. */
const hidden = z.boolean();

const mapSchema = z.strictObject({
  /** A tile's id is its first cell. Its picture covers the smallest rectangle that holds its cells. */
  tiles: list({ id: z.int(), name: localTextSchema, theme: z.enum(THEMES), cells, picture, hidden }),
  /** To the heroes, a secret door not yet found is one of these. */
  walls: edges,
  /** A door's id is its first edge. `lock` is the key that it still needs. */
  doors: list({
    id: z.int(),
    edges,
    kind: z.enum(DOOR_KINDS),
    open: z.boolean(),
    lock: key.nullable(),
    /** No figure works it. */
    barred: z.literal(true).optional(),
    hidden,
  }),
  /** Unexplored cells just past an open exit (V3.2). */
  fog: cells,
  terrain: list({ cell, kind: z.enum(TERRAIN_KINDS), hidden }),
  /** `to` is null while the other end is unexplored. */
  stairs: list({ cell, to: cell.nullable(), hidden }),
  decor: list({ cell, kind: z.enum(DECOR_KINDS), hidden }),
  treasure: list({
    cell,
    kind: z.enum(['gold', 'chest', 'key', 'item']),
    name: localTextSchema,
    icon: z.string(),
    colour: z.string().nullable(),
    hidden,
  }),
  /** Heroes see a detected pit or cave-in as `marker`, the same for both (V3.9). */
  traps: list({ cell, kind: z.enum([...TRAP_KINDS, 'marker']), hidden }),
  /** Boulders and crushing walls. `track` is the known ground that lies in their way, nearest first. */
  rollers: list({
    id: z.int(),
    kind: z.enum(['boulder', 'crushingWall']),
    cells,
    heading,
    moving: z.boolean(),
    track: cells,
    hidden,
  }),
  ramps: list({ cells, heading, hidden }),
  levers: list({ cell, name: localTextSchema, icon: z.string(), pulled: z.boolean(), hidden }),
  /** One that is `standing` is also a figure. `id` names it in commands, and `uses` is null for no limit. */
  objects: list({
    id: z.int(),
    cell,
    name: localTextSchema,
    icon: z.string(),
    state: z.enum(['lying', 'standing', 'carried', 'broken']),
    carrierId: z.string().nullable(),
    portable: z.boolean(),
    uses: z.int().nullable(),
    used: z.boolean(),
    hidden,
  }).optional(),
  /** Escorts who wait for a hero to come next to them. */
  captives: list({ cell, name: localTextSchema, icon: z.string(), hidden }),
  /** Outdoors, the cells on which ending a move reveals a zone (V8.3). */
  lookouts: cells,
  searched: z.strictObject({ traps: cells, passages: cells }),
  /** Where wandering monsters arrive. */
  start: cell,
});
export type MapView = z.infer<typeof mapSchema>;
export type ObjectView = NonNullable<MapView['objects']>[number];

const figureSchema = z.strictObject({
  id: z.string(),
  side,
  name: localTextSchema,
  icon: z.string(),
  picture,
  /** Heroes have a colour, and monsters a rank. */
  colour: z.string().nullable(),
  rank: z.enum(RANKS).nullable(),
  family: z.enum(FAMILIES).nullable(),
  temperament: z.enum(TEMPERAMENTS).nullable(),
  /** Tells monsters of one kind apart. It is also the end of their name. */
  number: z.int().nullable(),
  cells,
  life: z.int(),
  maxLife: z.int(),
  armour: z.int(),
  speed: z.int(),
  tokens: list({ kind: z.enum(TOKEN_KINDS), count: z.int() }),
  abilities: list({ id: z.enum(ABILITY_IDS), rank: z.int() }),
  /** Those of its card and of its equipped items. `used` is true until a limited use comes back. */
  powers: list({ key: z.string(), power: powerSchema, item: z.string().nullable(), used: z.boolean() }),
  /** What its abilities make of it, for movement, sight and being attacked. */
  traits: z.partialRecord(z.enum([...TRAIT_IDS, ...RESISTANCE_IDS]), z.int()).readonly(),
  /** A monster's attack. A hero's are on the sheet. */
  attack: z.strictObject({ type: z.enum(ATTACK_TYPES), dice }).nullable(),
  order: z.enum(ORDERS).nullable(),
  /** The cells that its placed search covers from where it stands. */
  searchArea: cells,
  /** An oblong base has its sides swapped. */
  turned: z.boolean(),
  /** On the heroes' side, but with no sheet: it only moves. */
  escort: z.boolean(),
  /** On the overlord's side, but it only stands there to be broken. */
  object: z.literal(true).optional(),
  /** It came as a wandering monster (V2.3). */
  wanderer: z.literal(true).optional(),
  /** A final boss (V2.5, V2.6). */
  final: z.boolean(),
  soaring: z.boolean(),
  /** The monster that has swallowed it, whose place it shares. */
  inside: z.string().nullable(),
  /** The figures that grapple it. */
  heldBy: z.array(z.string()),
  /** It has had its turn this round. */
  done: z.boolean(),
  hidden,
});
export type FigureView = z.infer<typeof figureSchema>;

const modifiers = z.strictObject({
  damage: z.int(),
  range: z.int(),
  surges: z.int(),
  pierce: z.int(),
  sorcery: z.int(),
});

/** One way in which a figure can attack. Its numbers are those of where it stands, against no victim in particular. */
const armSchema = z.strictObject({
  figureId: z.string(),
  /** What names it in an `attack` command. */
  choice: z.strictObject({ weapon: z.int().nullable(), swoop: z.literal(true).optional() }),
  type: z.enum(ATTACK_TYPES),
  /** The furthest that it reaches, or null for as far as the dice carry. */
  reach: z.int().nullable(),
  swoops: z.boolean(),
  unerring: z.boolean().optional(),
  dice,
  terms: z.strictObject({
    bonus: modifiers,
    perSurge: z.strictObject({ damage: z.int(), range: z.int() }),
    options: list({ cost: z.int(), bonus: modifiers, repeats: z.boolean() }),
    bashing: z.boolean(),
  }),
  areas: list({ shape: z.enum(AREA_SHAPES), size: z.int() }),
});
export type ArmView = z.infer<typeof armSchema>;

const sheetSchema = z.strictObject({
  figureId: z.string(),
  /** This seat plays the hero. */
  played: z.boolean(),
  fatigue: z.int(),
  maxFatigue: z.int(),
  coins: z.int(),
  conquest: z.int(),
  traits: z.record(z.enum(ATTACK_TYPES), dice),
  /** An item's index here is its `slot` in commands. */
  items: list({ item: itemSchema, equipped: z.boolean(), exhausted: z.boolean() }),
  level: z.int(),
  /** A potion that is still at work. */
  potion: z.enum(POTION_KINDS).nullable(),
  /** `hand` is null for a seat that may not see it. `backs` has the deck of each card. */
  feats: z.strictObject({
    hand: z.array(featSchema).nullable(),
    backs: z.array(z.enum(FEAT_DECKS)),
    asked: z.boolean(),
  }),
  /** What each action would give to move with, and how much more fatigue could buy. */
  moves: z.record(z.enum(ACTIONS), z.strictObject({ movement: z.int(), buyable: z.int() })),
  /** What it has been told to do, if a bot plays it. */
  instruction: instructionSchema.nullable(),
  guardMode: z.enum(GUARD_MODES),
  record: z.strictObject({ kills: z.int(), woundsDealt: z.int(), woundsTaken: z.int() }),
});
export type SheetView = z.infer<typeof sheetSchema>;

/** Chances from 0 to 1, and mean wounds, before re-rolls, fatigue dice and shields. */
const oddsSchema = z.strictObject({ hit: z.number(), kill: z.number(), wounds: z.number() });

/** Something that the seat can do now, or cannot and why. Send `command` as it is, but see `needs`. */
const offerSchema = z.strictObject({
  label: messageSchema,
  /** A second line: what it does, or what it risks. */
  detail: messageSchema.optional(),
  icon: z.string().optional(),
  command: commandSchema,
  refusal: messageSchema.optional(),
  /** No action is declared yet: add one of these, the likeliest first, to the command as `declare`. */
  needs: z.array(z.enum(ACTIONS)).optional(),
  /**
   * Where it stands on the board: the base after a move, a target's or an ally's base, a chest,
   * the cells on both sides of a door. Offers without it belong on a panel.
   */
  cells: cells.optional(),
  figureId: z.string().optional(),
  /** The walk that comes first: the base at each step, and its price in movement and in fatigue. */
  route: z
    .strictObject({ steps: z.array(cells), cost: z.int(), fatigue: z.int(), risky: z.boolean() })
    .optional(),
  /** Cells to paint: a search's or an area attack's. */
  area: cells.optional(),
  /** The base on which a leap comes down. */
  landing: cells.optional(),
  /** Outdoors, a move that ends here would reveal a zone. */
  reveals: z.literal(true).optional(),
  /** The card that it plays or takes. */
  feat: featSchema.optional(),
  /** The clause of a power that it uses. */
  clause: clauseSchema.optional(),
  /** About how many more wounds that power would deal, a kill counting for several. */
  gain: z.number().optional(),
  /** Every figure that an attack would strike. */
  victims: z.array(z.string()).optional(),
  /** `blockedAt` is the point, in cell units, where sight stops. */
  line: z
    .strictObject({
      from: cell,
      to: cell,
      range: z.int(),
      blockedAt: z.tuple([z.number(), z.number()]).nullable(),
    })
    .optional(),
  odds: oddsSchema.optional(),
});
export type Offer = z.infer<typeof offerSchema>;

/** One monster's turn as `playMonsters` would play it. `targetId` and `to` are what the overlord has planned for it. */
const suggestionSchema = z.strictObject({
  figureId: z.string(),
  targetId: z.string().nullable(),
  to: cell.nullable(),
  commands: z.array(commandSchema),
  /** Its base at each step before the attack, and after it. */
  steps: z.array(cells),
  stepsAfter: z.array(cells),
  attack: z
    .strictObject({
      label: messageSchema,
      icon: z.string(),
      targetId: z.string(),
      victims: z.array(z.string()),
      area: cells,
      odds: oddsSchema,
    })
    .nullable(),
});
export type Suggestion = z.infer<typeof suggestionSchema>;

/** A monster that is not in play, and the answer that would bring it. */
const candidateSchema = z.strictObject({ choice: z.int(), figure: figureSchema, arms: z.array(armSchema) });
export type Candidate = z.infer<typeof candidateSchema>;

const asked = { side, prompt: messageSchema, figureId: z.string().nullable() };

const questionSchema = z.discriminatedUnion('kind', [
  /** Its answers are the `choose` offers, the recommended one first. `item` is a card to show with it. */
  z.strictObject({
    kind: z.literal('choice'),
    ...asked,
    topic: z.string(),
    item: itemSchema.nullable(),
    /** The hero may hold a feat for this moment, which this seat is not shown. */
    curtained: z.boolean(),
    /** Only for the overlord, who is asked for a wanderer. */
    candidates: z.array(candidateSchema).optional(),
  }),
  /** Answered by `reroll`, with at most `limit` of the `allowed` dice. */
  z.strictObject({
    kind: z.literal('reroll'),
    ...asked,
    dice: z.array(rolledDieSchema),
    allowed: z.array(z.int()),
    suggested: z.array(z.int()),
    limit: z.int(),
  }),
  /** Physical dice, answered by `faces`. */
  z.strictObject({ kind: z.literal('faces'), ...asked, dice }),
]);
export type QuestionView = z.infer<typeof questionSchema>;

/** The allow-list: a seat learns nothing of a game but this and its events. */
export const dungeonViewSchema = z.strictObject({
  /** A name from seats.ts. */
  seat: z.string(),
  seesSecrets: z.boolean(),
  /** The game waits for this seat, alone or among others. */
  mayAct: z.boolean(),
  /** It may change the table's options and bots. */
  hosts: z.boolean(),
  /** It may go behind the overlord's curtain. */
  mayPeek: z.boolean(),
  bots: botsSchema,
  /** How well the program plays the overlord just now, for good or on loan. Null while a person does. */
  strength: z.enum(STRENGTHS).nullable(),
  /** The game waits for a bot. */
  botToPlay: z.boolean(),
  outdoor: z.boolean(),
  title: localTextSchema,
  level: z.int(),
  tier: z.enum(TIERS),
  options: optionsSchema,
  dieFaces: z.record(z.enum(DIE_IDS), z.array(faceSchema)),
  round: z.int(),
  phase: side,
  /** Who must act or answer now. Null once the game is over. */
  waitingFor: side.nullable(),
  threat: z.strictObject({
    current: z.int(),
    income: z.int(),
    wandererCost: z.int(),
    explanation: messageSchema,
  }),
  map: mapSchema,
  /** Heroes first, in party order. One at 0 life lies unconscious. */
  figures: z.array(figureSchema),
  /** Of the figures in play. */
  arms: z.array(armSchema),
  /** How far each figure could walk in its next turn, for each number of attacks that it could make. */
  nextTurns: list({ figureId: z.string(), movement: z.int(), attacks: z.int() }),
  /** Who grapples whom (V6.12, V6.19). One who is `released` cannot be taken again at once. */
  holds: list({ holderId: z.string(), heldId: z.string(), grip: z.enum(['full', 'light', 'released']) }),
  familiars: list({
    id: z.string(),
    ownerId: z.string(),
    name: localTextSchema,
    icon: z.string(),
    colour: z.string(),
    cell,
  }),
  /** Where the monsters most lately slain fell. */
  remains: list({ family: z.enum(FAMILIES), icon: z.string(), cells }),
  sheets: z.array(sheetSchema),
  keys: z.array(key),
  /** `cells` and `figureId` say where it is met and whom it concerns, as far as the seat knows. */
  objectives: list({
    text: localTextSchema,
    done: z.boolean(),
    kind: z.enum([
      'slay',
      'key',
      'reach',
      'gather',
      'lever',
      'escort',
      'holdOut',
      'counter',
      'break',
      'bring',
    ]),
    cells,
    figureId: z.string().nullable(),
  }),
  /** `rounds` counts the present one. */
  timers: list({ label: localTextSchema, rounds: z.int() }),
  hint: localTextSchema.nullable(),
  /** The referee's. One that is `shown` is still `hidden` while its space is unexplored. */
  pins: list({ cell, label: z.string(), shown: z.boolean(), hidden }),
  /** Only in a trial game, for the host: each trigger, how often and when it last fired, and why it has not. */
  trace: list({
    text: localTextSchema,
    fired: z.int(),
    round: z.int(),
    status: messageSchema.nullable(),
  }).optional(),
  /** The quest's rules that the players apply themselves. */
  reminders: list({ text: localTextSchema, hidden }).optional(),
  turn: z
    .strictObject({
      figureId: z.string(),
      /** Null for a monster, and for a hero who has yet to declare. */
      action: z.enum(ACTIONS).nullable(),
      /** It has yet to declare an action. A swallowed hero has none to declare. */
      declares: z.boolean(),
      movement: z.int(),
      attacks: z.int(),
      orders: z.int(),
      /** The movement that fatigue can still buy. */
      buyable: z.int(),
      /** Spending any one of these gives up the others. */
      exclusive: z.array(z.enum(['movement', 'attacks', 'orders'])),
      drank: z.boolean(),
    })
    .nullable(),
  /** The figures whose turn has begun, and will go on after another's. */
  interrupted: z.array(z.string()),
  /** The explored cells that the active figure sees. Null when none is active. */
  sight: cells.nullable(),
  offers: z.array(offerSchema),
  /** The march that is under way, or that has just stopped. */
  march: z
    .strictObject({
      to: cell,
      searching: z.boolean(),
      figureIds: z.array(z.string()),
      stopped: z.enum(MARCH_STOPS).nullable(),
    })
    .optional(),
  /** Shown to the overlord's seats: a turn in which every monster would only move plays by itself. */
  monstersAdvance: z.literal(true).optional(),
  /** Only for a person who must play monsters now, in the order in which they would be played. */
  suggestions: z.array(suggestionSchema).optional(),
  attack: z.strictObject({ attackerId: z.string(), victims: z.array(z.string()) }).nullable(),
  question: questionSchema.nullable(),
  advice: adviceSchema.nullable(),
  /** The standing answers that this seat has given. */
  standing: z.array(standingAnswerSchema),
  /** The roll in progress, or else the latest. `serial` changes with each throw, and `fresh` lists the dice thrown. */
  lastRoll: z
    .strictObject({
      serial: z.int(),
      title: messageSchema,
      dice: z.array(rolledDieSchema),
      fresh: z.array(z.int()),
      sums: z.array(messageSchema),
    })
    .nullable(),
  result: z.strictObject({ winner: side, reason: messageSchema, story: localTextSchema }).nullable(),
  /** Only in the overlord's view. */
  briefing: list({ title: localTextSchema, text: localTextSchema }),
  /** What the referee can add, from the game's own copy of the content. Null for any other seat. */
  catalogue: z
    .strictObject({
      heroes: list({ id: z.string(), name: localTextSchema, icon: z.string() }),
      monsters: list({ id: z.string(), name: localTextSchema, icon: z.string() }),
      items: list({ id: z.string(), name: localTextSchema, icon: z.string() }),
    })
    .nullable(),
});
export type DungeonView = z.infer<typeof dungeonViewSchema>;
