import { z } from 'zod';
import { messageSchema } from '../../core/message.ts';
import { localTextSchema } from '../../core/text.ts';
import {
  affiliationSchema,
  cardSchema,
  scenarioSchema,
  sheetSchema,
  spaceSchema,
} from '../content/schema.ts';
import { attributeSchema, effectsSchema } from '../content/vocabulary.ts';
import { rulingSchema } from '../referee/rulings.ts';
import { optionsSchema, roleSchema, tableOptionsSchema } from '../setup.ts';
import { PHASES } from '../tasks.ts';

const ids = z.array(z.string());

export const commandSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('choose'), id: z.string().max(200) }),
  z.strictObject({ type: z.literal('setBot'), who: z.int(), bot: z.boolean() }),
  z.strictObject({ type: z.literal('setOptions'), options: tableOptionsSchema }),
  ...rulingSchema.options,
]);
export type Command = z.infer<typeof commandSchema>;

/** What something leads to: effects, which are worded like a card's, then whatever the rules add. */
const sequelSchema = z.strictObject({ effects: effectsSchema, notes: z.array(messageSchema) });
export type Sequel = z.infer<typeof sequelSchema>;

/** An answer that may be sent back by its id. */
const offerSchema = z.strictObject({
  id: z.string(),
  kind: z.enum([
    'sheet',
    'roll',
    'die',
    'boost',
    'play',
    'move',
    'jump',
    'explore',
    'attack',
    'duel',
    'fight',
    'evade',
    'option',
    'buy',
    'cross',
    'take',
    'give',
    'advance',
    'pass',
    'face',
  ]),
  label: messageSchema,
  card: z.string().optional(),
  sheet: z.string().optional(),
  space: z.string().optional(),
  path: ids.optional(),
  effects: effectsSchema.optional(),
  /** The face of a physical die that it enters. */
  face: z.int().optional(),
  /** In influence. */
  cost: z.int().optional(),
  /** The chance of passing or winning, before any reroll. For a move, against the hardest foes lying there. */
  odds: z.number().optional(),
  /** For a move, the chance of beating a player of the other side who stands there. */
  attackOdds: z.number().optional(),
  /** What this answer leads to, where its label or its card does not say. For a move, what is met there. */
  brings: sequelSchema.optional(),
});
export type Offer = z.infer<typeof offerSchema>;

const sideSchema = z.strictObject({
  who: z.int().nullable(),
  name: localTextSchema,
  /** The foes that it stands for, or the boosts that its player has declared. */
  cards: ids,
  terms: z.array(z.strictObject({ name: localTextSchema, n: z.int() })),
  dice: z.array(z.int()),
  /** Dice still to roll. */
  owed: z.int(),
  /** Which of its dice is a card. */
  substitute: z.int().nullable(),
});
export type Side = z.infer<typeof sideSchema>;

/** A test has one side and a target. A battle has two, and its outcome is the first side's. */
const contestSchema = z.strictObject({
  on: z.union([attributeSchema, z.literal('influence')]),
  target: z.int().nullable(),
  sides: z.array(sideSchema),
  outcome: z.enum(['win', 'tie', 'loss']).nullable(),
});
export type ContestView = z.infer<typeof contestSchema>;

const questionSchema = z.strictObject({
  who: z.int(),
  prompt: messageSchema,
  /** A card's id, or `space:`, `sheet:`, `scenario:` or `rule:` and an id. */
  source: z.string(),
  sourceName: localTextSchema,
  /** In a test or a battle, what each outcome brings to the player who is asked. */
  stakes: z.strictObject({ pass: sequelSchema, fail: sequelSchema, tie: sequelSchema.optional() }).optional(),
  /** It has a single answer, which the program is about to give. */
  passesByItself: z.boolean(),
});
export type QuestionView = z.infer<typeof questionSchema>;

/** One stage on the way to winning. It is behind the player once `done` reaches `of`. */
const stageSchema = z.strictObject({
  id: z.enum(['relic', 'middle', 'guardian', 'centre', 'confrontation', 'infamy']),
  done: z.int(),
  of: z.int(),
});
export type Stage = z.infer<typeof stageSchema>;

const playerSchema = z.strictObject({
  id: z.int(),
  role: roleSchema,
  bot: z.boolean(),
  name: localTextSchema,
  colour: z.string(),
  /** Null until one is chosen. */
  sheet: z.string().nullable(),
  /** Null while it is off the board. */
  space: z.string().nullable(),
  eliminated: z.boolean(),
  missesTurn: z.boolean(),
  apostate: z.boolean(),
  attributes: z.record(attributeSchema, z.int()),
  life: z.int(),
  level: z.int(),
  influence: z.int(),
  infamy: z.int(),
  seals: z.int(),
  handSize: z.int(),
  /** Null unless this seat may see it. */
  hand: ids.nullable(),
  powerLimit: z.int(),
  assetLimit: z.int(),
  assets: z.array(z.strictObject({ card: z.string(), charges: z.int() })),
  trophies: ids,
  trophyPoints: z.int(),
  /** Null for a card that is face down. */
  corruption: z.array(z.string().nullable()),
  mission: z.strictObject({ card: z.string(), progress: z.int() }).nullable(),
  completed: z.int(),
  affiliations: ids,
  champions: ids,
  journey: z.array(stageSchema),
});
export type PlayerView = z.infer<typeof playerSchema>;

const resultSchema = z.strictObject({
  side: z.enum(['characters', 'nemeses', 'nobody']),
  winner: z.int().nullable(),
  reason: messageSchema,
});
export type Result = z.infer<typeof resultSchema>;

export const relicViewSchema = z.strictObject({
  /** Whose hand this screen shows from behind the curtain. */
  curtain: z.int().nullable(),
  /** This screen may raise the curtain. */
  mayPeek: z.boolean(),
  /** The players that this screen answers for. */
  plays: z.array(z.int()),
  options: optionsSchema,
  scenario: scenarioSchema,
  spaces: z.array(spaceSchema),
  affiliations: z.array(affiliationSchema),
  /** Each sheet and card that the rest of the view names. */
  sheets: z.record(z.string(), sheetSchema),
  cards: z.record(z.string(), cardSchema),
  round: z.int(),
  turn: z.strictObject({ who: z.int(), phase: z.enum(PHASES), roll: z.int().nullable() }).nullable(),
  players: z.array(playerSchema),
  /** The cards on each space. */
  lying: z.record(z.string(), ids),
  tokens: z.record(z.string(), z.int()),
  /** The cards last revealed or resolved. */
  shown: ids,
  contest: contestSchema.nullable(),
  question: questionSchema.nullable(),
  offers: z.array(offerSchema),
  result: resultSchema.nullable(),
  /** In the guided game, what to understand now, and the id of the answer that the guide would give. */
  lesson: z.strictObject({ text: messageSchema, advice: z.string() }).optional(),
  /** For the referee alone: the cards in use, and whether things may be moved or taken away just now. */
  referee: z
    .strictObject({
      cards: z.array(cardSchema.pick({ id: true, name: true, icon: true, deck: true, type: true })),
      isCalm: z.boolean(),
    })
    .optional(),
});
export type RelicView = z.infer<typeof relicViewSchema>;

/** What the board plays as motion. */
const cueSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('move'), who: z.int(), path: ids }),
  z.strictObject({ kind: z.literal('change'), who: z.int(), what: z.string(), n: z.int() }),
  z.strictObject({ kind: z.literal('deal'), space: z.string() }),
]);
export type Cue = z.infer<typeof cueSchema>;

/** No event names a hidden card, so every seat reads them all. */
export const relicEventSchema = messageSchema.extend({ cue: cueSchema.optional() });
export type RelicEvent = z.infer<typeof relicEventSchema>;
