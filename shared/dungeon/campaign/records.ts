import { z } from 'zod';
import { messageSchema } from '../../core/message.ts';
import { localTextSchema } from '../../core/text.ts';
import { colourSchema, heroSchema, iconSchema, idSchema, itemSchema } from '../model/content/schema.ts';
import { ATTACK_TYPES, DIE_IDS, POTION_KINDS } from '../model/content/vocabulary.ts';
import { MAX_LEVEL } from '../model/prices.ts';
import { botsSchema, optionsSchema } from '../model/setup.ts';
import { SIDES } from '../model/vocabulary.ts';
import { campaignDefinitionSchema, chapterSchema, MAX_CHAPTERS } from './definition.ts';

/** Of the heroes and campaigns below, as the database and exported files hold them. */
export const RECORD_VERSION = 1;
export const MAX_NAME_LENGTH = 40;
export const MAX_CHRONICLE_LINES = 20_000;
/** Scenarios that are no chapter, on top of the story's own. */
export const MAX_INTERLUDES = 100;
const MAX_ITEMS = 100;
const MAX_PARTY = 8;

const level = z.int().min(1).max(MAX_LEVEL);
const amount = z.int().min(0);
export const nameSchema = z.string().trim().min(1).max(MAX_NAME_LENGTH);

export const rosterHeroSchema = z.strictObject({
  id: idSchema,
  /** The id of the hero's sheet. Several heroes of the roster may share one. */
  hero: idSchema,
  /** Tells apart heroes who share a sheet: the player's name, as a rule. */
  player: nameSchema.nullable(),
  level,
  coins: amount,
  traits: z.record(z.enum(ATTACK_TYPES), z.array(z.enum(DIE_IDS)).max(12)),
  items: z.array(z.strictObject({ id: idSchema, equipped: z.boolean() })).max(MAX_ITEMS),
  /** A fallen hero has yet to pay to come back, and a buried one never will (V9.8). */
  fate: z.enum(['alive', 'fallen', 'buried']),
  /** The advance for the next scenario has not been paid yet (V9.2). */
  advanceDue: z.boolean(),
  career: z.strictObject({ scenarios: amount, victories: amount, kills: amount, falls: amount }),
  /** How many times the sheet has been corrected, which tells the newer of two copies. */
  corrections: amount.optional(),
  /** The hero's own copies, which serve wherever the content in use lacks them. */
  cards: z.strictObject({ sheet: heroSchema, items: z.array(itemSchema).max(MAX_ITEMS) }),
});
export type RosterHero = z.infer<typeof rosterHeroSchema>;

/** What one scenario brought one hero. */
const shareSchema = z.strictObject({
  heroId: idSchema,
  /** The id of the hero's sheet, and so of the figure. */
  sheet: idSchema,
  name: localTextSchema,
  icon: iconSchema,
  colour: colourSchema,
  standing: z.boolean(),
  kills: amount,
  /** Coins gained in the dungeon itself. */
  loot: z.int(),
  treasures: z.array(z.strictObject({ name: localTextSchema, icon: iconSchema })).max(MAX_ITEMS),
  reward: amount,
  levelBefore: level,
  level,
  /** The price of coming back. It is 0 for a hero who is standing, or who is carried on through an epic. */
  resurrection: amount,
  /** Life, fatigue and any potion still to act at the end, which the second half of an epic starts from (V9.10). */
  vitals: z.strictObject({
    maxLife: amount,
    life: amount,
    fatigue: amount,
    potion: z.enum(POTION_KINDS).optional(),
  }),
});
export type Share = z.infer<typeof shareSchema>;

export const reportSchema = z.strictObject({
  saveId: idSchema,
  chapter: amount,
  /** 1 for the second half of an epic adventure, and otherwise 0. */
  part: z.int().min(0).max(1),
  title: localTextSchema,
  level,
  winner: z.enum(SIDES),
  rounds: amount,
  shares: z.array(shareSchema).max(MAX_PARTY),
  /** Played on cardboard: `saveId` names no saved game, and neither rounds nor kills were counted. */
  cardboard: z.literal(true).optional(),
  /** A scenario that is no chapter of the story, which stays where it was. */
  interlude: z.literal(true).optional(),
  /** The story's flags as the scenario left them, for the next to read. */
  flags: z.array(idSchema).optional(),
});
export type Report = z.infer<typeof reportSchema>;

/** What may be known of a scenario before playing it. */
const briefSchema = z.strictObject({
  id: idSchema,
  title: localTextSchema,
  summary: localTextSchema,
  icon: iconSchema.nullable(),
  outdoor: z.boolean(),
  levels: z.strictObject({ min: level, max: level }),
});
export type Brief = z.infer<typeof briefSchema>;

/** A campaign that a group is playing, or has played. */
export const campaignSchema = z.strictObject({
  id: idSchema,
  /** The party's own name for itself. */
  name: nameSchema.nullable(),
  /** An open-ended campaign starts with no chapter. */
  definition: campaignDefinitionSchema.extend({ chapters: z.array(chapterSchema).max(MAX_CHAPTERS) }),
  /** The chapter at which the party took up the story, counted from 0. */
  firstChapter: amount.optional(),
  /** The party picks each next chapter from the library, until it ends the campaign. */
  openEnded: z.boolean().optional(),
  briefs: z.array(briefSchema).max(MAX_CHAPTERS * 2),
  /** Ids of roster heroes. */
  party: z.array(idSchema).max(MAX_PARTY),
  /** V9.7 */
  mixedLevels: z.boolean(),
  /** As they were last chosen. */
  options: optionsSchema,
  bots: botsSchema,
  /** Heroes that bots play shop on the way out, unless this is false. */
  botsShop: z.boolean().optional(),
  /** One for each scenario whose result has been confirmed. They say how far the story has come. */
  reports: z.array(reportSchema).max(MAX_CHAPTERS * 2 + MAX_INTERLUDES),
  /** What was done between scenarios. `stop` is the number of reports at the time. */
  chronicle: z.array(z.strictObject({ stop: amount, line: messageSchema })).max(MAX_CHRONICLE_LINES),
});
export type Campaign = z.infer<typeof campaignSchema>;

/** A campaign with the heroes of its party, in order. */
export interface Company {
  campaign: Campaign;
  heroes: RosterHero[];
}
