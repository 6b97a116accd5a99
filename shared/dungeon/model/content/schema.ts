import { z } from 'zod';
import { localTextSchema } from '../../../core/text.ts';
import { FAMILIES } from '../families.ts';
import { powersSchema } from '../powers/schema.ts';
import { TEMPERAMENTS } from '../temperaments.ts';
import { abilitiesSchema, colourSchema, count, iconSchema, idSchema, pictureSchema } from './basics.ts';
import { featSchema } from './feat-schema.ts';
import { ATTACK_TYPES, BOXES, DIE_IDS, POTION_KINDS, TIERS } from './vocabulary.ts';

export const PACK_FORMAT_VERSION = 1;

export {
  type AbilityRanks,
  abilitiesSchema,
  colourSchema,
  iconSchema,
  idSchema,
  pictureSchema,
} from './basics.ts';

const dice = z.array(z.enum(DIE_IDS)).max(12);

/** Copper, silver, gold and diamond. */
const perTier = <Value extends z.ZodType>(value: Value) => z.tuple([value, value, value, value]);

export const faceSchema = z.strictObject({
  miss: z.literal(true).optional(),
  range: count.optional(),
  damage: count.optional(),
  surges: count.optional(),
  enhancements: count.optional(),
});
export type Face = z.infer<typeof faceSchema>;

export const heroSchema = z.strictObject({
  id: idSchema,
  name: localTextSchema,
  /** One line for the party screen. */
  blurb: localTextSchema,
  icon: iconSchema,
  /** Shown in place of the icon. */
  picture: pictureSchema.optional(),
  colour: colourSchema,
  box: z.enum(BOXES).optional(),
  conquest: count,
  life: count.min(1),
  fatigue: count,
  armour: count,
  speed: count,
  /** Black power dice for each type of attack. */
  traits: z.record(z.enum(ATTACK_TYPES), count.max(5)),
  skills: z.strictObject({ fighting: count, subterfuge: count, wizardry: count }),
  abilities: abilitiesSchema,
  powers: powersSchema.optional(),
  /** The shop items that "ready party" buys. */
  kit: z.array(idSchema),
});
export type HeroCard = z.infer<typeof heroSchema>;

/** Room for four times the most that a copper card may have. */
export const MAX_TIER_LIFE = 3996;
const tierLife = z.int().min(1).max(MAX_TIER_LIFE);

const monsterCardSchema = z.strictObject({
  name: localTextSchema,
  /** How many figures the box holds (V2.3). */
  figures: count,
  /** At copper, before any multiplier of V9.2. */
  life: count.min(1),
  /** At silver, gold and diamond. If it is left out, they have 2, 3 and 4 times the copper life. */
  lifeAboveCopper: z.tuple([tierLife, tierLife, tierLife]).optional(),
  speed: perTier(count),
  armour: perTier(count),
  /** Morph adds as many more as its rank, which the overlord picks. */
  dice: perTier(dice),
  abilities: abilitiesSchema,
  powers: powersSchema.optional(),
});

export const monsterSchema = z.strictObject({
  id: idSchema,
  icon: iconSchema,
  /** Drawn on its token in place of the icon. */
  picture: pictureSchema.optional(),
  /** Gives its token a colour and a shape. */
  family: z.enum(FAMILIES).optional(),
  /** How the automatic overlord plays it. */
  temperament: z.enum(TEMPERAMENTS).optional(),
  size: z.tuple([z.int().min(1).max(3), z.int().min(1).max(3)]),
  attack: z.enum(ATTACK_TYPES),
  /** 2 for spiders, whose life V9.2 doubles again. */
  lifeFactor: count.min(1).default(1),
  normal: monsterCardSchema,
  master: monsterCardSchema,
});
export type MonsterKind = z.infer<typeof monsterSchema>;
export type MonsterCard = MonsterKind['normal'];

const surgeOptionSchema = z.strictObject({ cost: count.min(1), gives: abilitiesSchema });
export type SurgeOption = z.infer<typeof surgeOptionSchema>;

const weaponSchema = z.strictObject({
  type: z.enum(ATTACK_TYPES),
  dice,
  abilities: abilitiesSchema.default({}),
  surges: z.array(surgeOptionSchema).max(4).default([]),
  /** What a one-handed melee weapon adds while the other hand's attacks. */
  offHand: abilitiesSchema.default({}),
});
export type Weapon = z.infer<typeof weaponSchema>;

export const itemSchema = z.strictObject({
  id: idSchema,
  name: localTextSchema,
  flavour: localTextSchema.optional(),
  icon: iconSchema,
  /** A relic of either kind is found only where a scenario places it. */
  source: z.enum(['shop', ...TIERS, 'relic', 'darkRelic']),
  /** A treasure from a box is drawn only at a table that plays with the box's. */
  box: z.enum(BOXES).optional(),
  /** In its deck. */
  copies: z.int().min(1).max(9).optional(),
  /** Shop items only. */
  price: z.int().min(0).max(100_000).optional(),
  slot: z.enum(['oneHand', 'twoHands', 'armour', 'other', 'potion']),
  weapon: weaponSchema.optional(),
  potion: z.enum(POTION_KINDS).optional(),
  armour: count.optional(),
  /** The wearer's speed is at most this. */
  speedLimit: count.optional(),
  /** In no deck and no shop, though a hero may still hold it. */
  withdrawn: z.boolean().optional(),
  /** Adds 1 to its owner's conquest value, equipped or not (V6.10). */
  cursed: z.boolean().optional(),
  rune: z.boolean().optional(),
  forbidsRunes: z.boolean().optional(),
  /** Exhaust to cancel this many wounds of one attack. */
  shield: count.optional(),
  /** Roll a power die for each wound of an attack; each surge cancels one (V6.3). */
  ward: z.boolean().optional(),
  /** The faces that cancel a wound, where those are not the surges. */
  wardOn: z.enum(['blank', 'enhancement', 'noSurge']).optional(),
  /** Held by the hero while the item is equipped. */
  abilities: abilitiesSchema.optional(),
  powers: powersSchema.optional(),
});
export type Item = z.infer<typeof itemSchema>;

export const packSchema = z.strictObject({
  formatVersion: z.literal(PACK_FORMAT_VERSION),
  id: idSchema,
  name: localTextSchema,
  dice: z.record(z.enum(DIE_IDS), z.array(faceSchema).length(6)),
  heroes: z.array(heroSchema),
  monsters: z.array(monsterSchema),
  items: z.array(itemSchema),
  feats: z.array(featSchema),
  /** Hero ids, best first: a ready party of N takes the first N. */
  readyParty: z.array(idSchema),
});
export type Pack = z.infer<typeof packSchema>;
