import { z } from 'zod';
import { messageSchema } from '../core/message.ts';
import { localTextSchema } from '../core/text.ts';
import { cardboardGameSchema } from '../dungeon/campaign/cardboard.ts';
import { paperSheetSchema } from '../dungeon/campaign/paper-sheet.ts';
import { campaignSchema, nameSchema, reportSchema, rosterHeroSchema } from '../dungeon/campaign/records.ts';
import { townActionSchema } from '../dungeon/campaign/town-actions.ts';
import { idSchema } from '../dungeon/model/content/schema.ts';
import { botsSchema, optionsSchema } from '../dungeon/model/setup.ts';
import { none, tableSchema } from './common.ts';

/** A campaign of the library, one of its scenarios played alone, or an open-ended campaign. */
export const sourceSchema = z.strictObject({ kind: z.enum(['campaign', 'scenario', 'open']), id: idSchema });
export type Source = z.infer<typeof sourceSchema>;

/** A story that can be started. */
const taleSchema = sourceSchema.extend({
  title: localTextSchema,
  summary: localTextSchema,
  author: z.string(),
  icon: z.string().nullable(),
  cover: z.string().nullable(),
  scenarios: z.int(),
  epic: z.boolean(),
  /** Their titles. */
  chapters: z.array(localTextSchema),
});
export type Tale = z.infer<typeof taleSchema>;

/** A hero of the roster, or a new one, who may have a past on paper. */
const memberSchema = z.union([
  z.strictObject({ id: idSchema }),
  z.strictObject({ sheet: idSchema, player: nameSchema.nullable(), paper: paperSheetSchema.optional() }),
]);
export type Member = z.infer<typeof memberSchema>;

/** Why each hero who is on an adventure cannot be called on, by the hero's id. */
const absencesSchema = z.record(z.string(), messageSchema);

const campaignViewSchema = z.strictObject({
  /** A change that names any other is refused. */
  revision: z.int(),
  savedAt: z.number(),
  campaign: campaignSchema,
  heroes: z.array(rosterHeroSchema),
  /** Those who are away with another campaign. */
  absences: absencesSchema,
  /** The other campaigns that each fallen hero would leave, if laid to rest. */
  otherParties: z.record(z.string(), z.array(localTextSchema)),
  /** The game that the party is in. */
  gameId: z.string().nullable(),
  /** Its sealed games that have not been deleted. */
  sealedGames: z.array(z.string()),
  canUndo: z.boolean(),
});
export type CampaignView = z.infer<typeof campaignViewSchema>;

const byId = z.strictObject({ id: idSchema });
const change = byId.extend({ revision: z.int() });
const team = { name: nameSchema.nullable(), members: z.array(memberSchema).max(8), mixedLevels: z.boolean() };

export const campaignRoutes = {
  'campaign.list': {
    request: none,
    reply: z.strictObject({
      tales: z.array(taleSchema),
      /** The latest played first. */
      campaigns: z.array(campaignViewSchema),
      roster: z.array(rosterHeroSchema),
      absences: absencesSchema,
    }),
  },
  /** The campaigns of `campaign.list` alone, which the home screen gets without waiting for the library. */
  'campaign.begun': { request: none, reply: z.array(campaignViewSchema) },
  'campaign.create': {
    request: z.strictObject({ source: sourceSchema, ...team, firstChapter: z.int().min(0).optional() }),
    reply: campaignViewSchema,
  },
  'campaign.get': { request: byId, reply: campaignViewSchema },
  /** Its heroes and its sealed games stay. */
  'campaign.delete': { request: byId, reply: none },
  'campaign.regroup': { request: change.extend(team), reply: campaignViewSchema },
  'campaign.act': {
    request: change.extend({ heroId: idSchema, deed: townActionSchema }),
    reply: campaignViewSchema,
  },
  /** The bot shops for these heroes. */
  'campaign.shop': {
    request: change.extend({ heroIds: z.array(idSchema).min(1).max(8) }),
    reply: campaignViewSchema,
  },
  /** V9.8: a new hero with that sheet takes a fallen one's place. */
  'campaign.succeed': {
    request: change.extend({ heroId: idSchema, sheet: idSchema }),
    reply: campaignViewSchema,
  },
  'campaign.correct': {
    request: change.extend({ heroId: idSchema, paper: paperSheetSchema }),
    reply: campaignViewSchema,
  },
  /** Pays a scenario that was played on cardboard. */
  'campaign.record': { request: change.extend({ game: cardboardGameSchema }), reply: campaignViewSchema },
  /** The next scenario of an open-ended campaign. */
  'campaign.pick': { request: change.extend({ scenarioId: idSchema }), reply: campaignViewSchema },
  /** Ends an open-ended campaign. */
  'campaign.end': { request: change, reply: campaignViewSchema },
  /** For each report, what its scenario's author wrote of that ending. */
  'campaign.epilogues': { request: byId, reply: z.array(localTextSchema.nullable()) },
  /** Takes back the latest `act`, `shop`, `correct`, `record` or `end`. */
  'campaign.undo': { request: change, reply: campaignViewSchema },
  'campaign.setOut': {
    request: change.extend({ options: optionsSchema, bots: botsSchema, botsShop: z.boolean() }),
    reply: tableSchema,
  },
  /** The saved games that belong to a campaign. */
  'campaign.games': {
    request: none,
    reply: z.array(z.strictObject({ saveId: z.string(), title: localTextSchema, sealed: z.boolean() })),
  },
  /** What a game pays or has paid. Null if it belongs to no campaign, or has no result. */
  'campaign.payout': {
    request: z.strictObject({ saveId: idSchema }),
    reply: z
      .strictObject({
        campaignId: z.string(),
        sealed: z.boolean(),
        report: reportSchema,
        next: z.enum(['town', 'camp', 'end']),
      })
      .nullable(),
  },
  /** Seals the game at that revision of its own, and pays it. */
  'campaign.confirm': {
    request: z.strictObject({ saveId: idSchema, revision: z.int() }),
    reply: campaignViewSchema,
  },

  'roster.rename': { request: byId.extend({ player: nameSchema.nullable() }), reply: none },
  'roster.delete': { request: byId, reply: none },
} as const;
