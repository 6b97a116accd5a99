import { z } from 'zod';
import { localTextSchema } from '../../core/text.ts';
import { attributeSchema, COLOURS, effectsSchema, goalSchema, traitSchema } from './vocabulary.ts';

export const PACK_VERSION = 1;

const id = z.string().regex(/^[a-z0-9-]+$/);
const text = localTextSchema;
const named = { id, name: text, icon: z.string() };
const figure = z.int().min(0);
const effects = effectsSchema.default([]);
const traits = z.array(traitSchema).default([]);
const threatIcons = z.array(z.enum(COLOURS)).default([]);

export const SHARED_DECKS = [
  ...COLOURS,
  'power',
  'corruption',
  'mission',
  'wargear',
  'relic',
  'champion',
  'imperium',
  'kit',
] as const;

export const cardSchema = z.strictObject({
  ...named,
  /** A shared deck, or the id of the nemesis that owns it. `kit` holds the sheets' own items. */
  deck: id,
  set: z.enum(['base', 'nemesis', 'halls']).default('base'),
  copies: z.int().min(1).default(1),
  /** In a nemesis's cards, an event is a Crisis, a power card is Might and an asset is Arsenal. */
  type: z.enum([
    'enemy',
    'agent',
    'event',
    'encounter',
    'asset',
    'power',
    'corruption',
    'mission',
    'champion',
  ]),
  /** What a foe fights with, the die that a power card stands for, an activation number, or a price. */
  value: figure.default(0),
  attribute: attributeSchema.optional(),
  icons: threatIcons,
  /** What happens when it is resolved, played, activated, or drawn by its nemesis. */
  effects,
  reward: effects,
  penalty: effects,
  traits,
  /** Declared before a roll, by discarding it or spending a charge. */
  boost: traits,
  charges: figure.default(0),
  slot: z.enum(['weapon', 'armour']).optional(),
  apostate: z.boolean().optional(),
  /** An encounter that is discarded once met. */
  once: z.boolean().optional(),
  goal: goalSchema.optional(),
  affiliation: id.optional(),
});
export type Card = z.infer<typeof cardSchema>;

const TIERS = ['outer', 'middle', 'inner', 'centre', 'sol', 'palace'] as const;
export type Tier = (typeof TIERS)[number];

export const spaceSchema = z.strictObject({
  ...named,
  /** The spaces of a ring are listed clockwise. */
  tier: z.enum(TIERS),
  box: z.strictObject({ x: z.number(), y: z.number(), width: z.number(), height: z.number() }),
  /** The colour of its world, in degrees. */
  hue: z.number(),
  icons: threatIcons,
  /** Its text box. */
  effects,
  /** Where its arrows lead, in the Inner tier and the Palace. */
  next: z.array(id).default([]),
  /** The Middle corner that an Outer corner leads to. */
  crossing: id.optional(),
  /** Its movement box. */
  exit: z.strictObject({ kind: z.enum(['passage', 'guardian', 'gateway', 'gates']), to: id }).optional(),
  /** The Imperium tokens that it starts with. */
  tokens: figure.default(0),
});
export type Space = z.infer<typeof spaceSchema>;

export const sheetSchema = z.strictObject({
  ...named,
  role: z.enum(['character', 'nemesis']),
  story: text,
  colour: z.string(),
  /** A nemesis has 0 in all but one. */
  attributes: z.record(attributeSchema, figure),
  life: z.int().min(1).max(12),
  start: id,
  powerLimit: figure.default(0),
  assetLimit: figure.default(0),
  items: z.array(id).default([]),
  affiliation: id.optional(),
  traits,
  /** What a character earns by beating this nemesis. */
  bounty: effects,
  /** The two rewards of each level. */
  track: z.array(effectsSchema.refine((rewards) => rewards.length === 2)).min(1),
});
export type Sheet = z.infer<typeof sheetSchema>;

export const scenarioSchema = z.strictObject({
  ...named,
  story: text,
  /** Every character has these. */
  traits,
  confrontation: effectsSchema,
});
export type Scenario = z.infer<typeof scenarioSchema>;

export const affiliationSchema = z.strictObject(named);
export type Affiliation = z.infer<typeof affiliationSchema>;

export const packShape = z.strictObject({
  formatVersion: z.literal(PACK_VERSION),
  affiliations: z.array(affiliationSchema),
  spaces: z.array(spaceSchema),
  sheets: z.array(sheetSchema),
  /** The first is the introductory one. */
  scenarios: z.array(scenarioSchema).min(1),
  cards: z.array(cardSchema),
});
export type Pack = z.infer<typeof packShape>;
