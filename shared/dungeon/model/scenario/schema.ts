import { z } from 'zod';
import { localTextSchema } from '../../../core/text.ts';
import {
  abilitiesSchema,
  colourSchema,
  faceSchema,
  iconSchema,
  idSchema,
  itemSchema,
  monsterSchema,
  pictureSchema,
} from '../content/schema.ts';
import { DIE_IDS } from '../content/vocabulary.ts';
import { powersSchema } from '../powers/schema.ts';
import { boulderSchema, rampSchema, trapSchema } from './hazard-schema.ts';
import { objectSchema } from './object-schema.ts';
import { triggerSchema } from './trigger-schema.ts';
import { DECOR_KINDS, DOOR_KINDS, MAX_SIDE, pointSchema, THEMES } from './vocabulary.ts';

/** The latest. A file claims the lowest version that can say all that is in it. */
export const SCENARIO_FORMAT_VERSION = 2;

const rows = z.array(z.string().max(MAX_SIDE * 2)).max(MAX_SIDE);
const level = z.int().min(1).max(6);
const bonus = z.int().min(0).max(999).default(0);

/** A straight run along the grid lines, corner to corner. Corner [x, y] is the top left of cell [x, y]. */
const segment = { from: pointSchema, to: pointSchema };

export const tileSchema = z.strictObject({
  name: localTextSchema,
  theme: z.enum(THEMES).default('stone'),
  /** Read out when the tile is revealed. */
  story: localTextSchema.optional(),
  /** For the overlord alone. */
  notes: localTextSchema.optional(),
  /** A secret passage is walled all round, but for its doors. */
  secret: z.boolean().default(false),
});
export type TileSpec = z.infer<typeof tileSchema>;

const doorSchema = z.strictObject({
  id: idSchema.optional(),
  ...segment,
  kind: z.enum(DOOR_KINDS).default('door'),
  key: idSchema.optional(),
  /** No figure opens or closes it: only a trigger does. */
  barred: z.boolean().optional(),
  open: z.boolean().default(false),
});
export type DoorSpec = z.infer<typeof doorSchema>;

const treasureSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('gold'), at: pointSchema }),
  z.strictObject({ kind: z.literal('chest'), at: pointSchema }),
  z.strictObject({ kind: z.literal('key'), at: pointSchema, key: idSchema }),
  z.strictObject({ kind: z.literal('item'), at: pointSchema, item: idSchema }),
]);

const bossSchema = z.strictObject({
  name: localTextSchema,
  icon: iconSchema.optional(),
  picture: pictureSchema.optional(),
  /** A final boss may buy Aim and Dodge with threat (V2.5, V2.6). */
  final: z.boolean().default(false),
  extraLife: bonus,
  extraLifePerHero: bonus,
  extraArmour: bonus,
  /** Added to the card's own. */
  abilities: abilitiesSchema.default({}),
  powers: powersSchema.optional(),
});
export type BossSpec = z.infer<typeof bossSchema>;

export const monsterSpecSchema = z.strictObject({
  kind: idSchema,
  master: z.boolean().default(false),
  /** The top left cell of its base. */
  at: pointSchema,
  turned: z.boolean().default(false),
  minHeroes: z.int().min(2).max(4).default(2),
  maxHeroes: z.int().min(2).max(4).default(4),
  boss: idSchema.optional(),
});
export type MonsterSpec = z.infer<typeof monsterSpecSchema>;

/** Pulled once, from its space or the next, for 2 movement points. Triggers say what it does. */
const leverSchema = z.strictObject({
  id: idSchema,
  name: localTextSchema,
  icon: iconSchema.default('lever'),
  at: pointSchema,
});
export type LeverSpec = z.infer<typeof leverSchema>;

/** A figure on the heroes' side that only moves. With no speed, it is something to defend. */
const escortSchema = z.strictObject({
  id: idSchema,
  name: localTextSchema,
  icon: iconSchema,
  at: pointSchema,
  life: z.int().min(1).max(999),
  armour: bonus,
  speed: z.int().min(0).max(12),
  /** It is out of play until a hero comes next to it. Otherwise it is in play once its tile is revealed. */
  captive: z.boolean().default(true),
});
export type EscortSpec = z.infer<typeof escortSchema>;

const objectiveSchema = z.strictObject({
  text: localTextSchema,
  goal: z.discriminatedUnion('kind', [
    z.strictObject({ kind: z.literal('slay'), boss: idSchema }),
    z.strictObject({ kind: z.literal('key'), key: idSchema }),
    /** Every hero still standing is on that tile. */
    z.strictObject({ kind: z.literal('reach'), tile: z.string() }),
    /** Every hero still standing is in that region. */
    z.strictObject({ kind: z.literal('gather'), region: idSchema }),
    z.strictObject({ kind: z.literal('lever'), lever: idSchema }),
    /** That figure stands on that tile. */
    z.strictObject({ kind: z.literal('escort'), escort: idSchema, tile: z.string() }),
    /** That timer has run out. */
    z.strictObject({ kind: z.literal('holdOut'), timer: idSchema }),
    z.strictObject({ kind: z.literal('counter'), counter: idSchema, atLeast: z.int().default(1) }),
    z.strictObject({ kind: z.literal('break'), object: idSchema }),
    /** That object has been brought into that region. */
    z.strictObject({ kind: z.literal('bring'), object: idSchema, region: idSchema }),
  ]),
});
export type Objective = z.infer<typeof objectiveSchema>;

export const scenarioSchema = z.strictObject({
  $schema: z.string().optional(),
  formatVersion: z.literal([1, SCENARIO_FORMAT_VERSION]),
  id: idSchema,
  version: z.string().min(1).max(32),
  title: localTextSchema,
  author: z.string().min(1),
  licence: z.string().min(1),
  levels: z.strictObject({ min: level, max: level }),
  /** Shown before play, so it spoils nothing. */
  summary: localTextSchema,
  minutes: z.int().min(1).optional(),
  icon: iconSchema.optional(),
  tutorial: z.boolean().default(false),
  /** Each tile is then a zone of 6×6, and section 8 of the rules applies. */
  outdoor: z.boolean().default(false),
  /** Whether feat cards are dealt. */
  feats: z.boolean().default(true),
  cover: pictureSchema.optional(),
  /** Drawn in place of the floor. `origin` is the pixel at the top left corner of cell [0, 0]. */
  background: z
    .strictObject({
      picture: pictureSchema,
      cellPixels: z.number().min(1).max(4096),
      origin: z.tuple([z.number(), z.number()]).default([0, 0]),
    })
    .optional(),
  /** The scenario's own monsters, items and dice. One with the id of a pack's takes its place. */
  content: z
    .strictObject({
      monsters: z.array(monsterSchema).default([]),
      items: z.array(itemSchema).default([]),
      dice: z.partialRecord(z.enum(DIE_IDS), z.array(faceSchema).length(6)).optional(),
    })
    .default({ monsters: [], items: [] }),
  story: z.strictObject({ intro: localTextSchema, victory: localTextSchema, defeat: localTextSchema }),
  /** The overlord's private briefing. */
  notes: localTextSchema.optional(),
  /** One character a cell: a key of `tiles`, or a dot or a space for solid rock. */
  floor: rows.min(1),
  /** Laid over `floor`, with the characters of TERRAIN_BY_CHARACTER. */
  terrain: rows.default([]),
  tiles: z.record(z.string(), tileSchema),
  /** Where heroes begin, in party order. Wandering monsters arrive at the first. */
  start: z.array(pointSchema).min(1),
  /** Tiles that touch are open to each other, unless a wall or a door stands between. */
  walls: z.array(z.strictObject(segment)).default([]),
  doors: z.array(doorSchema).default([]),
  /** Each links two cells. */
  stairs: z.array(z.strictObject({ from: pointSchema, to: pointSchema })).default([]),
  keys: z.array(z.strictObject({ id: idSchema, name: localTextSchema, colour: colourSchema })).default([]),
  treasure: z.array(treasureSchema).default([]),
  traps: z.array(trapSchema).default([]),
  boulders: z.array(boulderSchema).default([]),
  ramps: z.array(rampSchema).default([]),
  levers: z.array(leverSchema).default([]),
  escorts: z.array(escortSchema).default([]),
  objects: z.array(objectSchema).optional(),
  /** Named rectangles of cells, for triggers and objectives. Players are not shown them. */
  regions: z.array(z.strictObject({ id: idSchema, at: pointSchema, to: pointSchema })).default([]),
  /** Scenery, with no effect on play. */
  decor: z.array(z.strictObject({ kind: z.enum(DECOR_KINDS), at: pointSchema })).default([]),
  monsters: z.array(monsterSpecSchema).default([]),
  bosses: z.record(idSchema, bossSchema).default({}),
  wanderers: z.array(z.strictObject({ kind: idSchema, master: z.boolean().default(false) })).default([]),
  /** The heroes win once all have been met. */
  objectives: z.array(objectiveSchema).min(1),
  triggers: z.array(triggerSchema).default([]),
});
export type Scenario = z.infer<typeof scenarioSchema>;
