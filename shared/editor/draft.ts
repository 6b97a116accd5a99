import { z } from 'zod';
import type { Bilingual, Language, LocalText } from '../core/text.ts';
import {
  CAMPAIGN_FORMAT_VERSION,
  type CampaignDefinition,
  campaignDefinitionSchema,
} from '../dungeon/campaign/definition.ts';
import { SCENARIO_FORMAT_VERSION, type Scenario, scenarioSchema } from '../scenario/schema.ts';

const { floor, start, objectives } = scenarioSchema.shape;

/** A scenario that may still lack its floor, its start and its objectives. */
export const unfinishedScenarioSchema = scenarioSchema.extend({
  floor: z.array(floor.element),
  start: z.array(start.element),
  objectives: z.array(objectives.element),
});

const unfinishedCampaignSchema = campaignDefinitionSchema.extend({
  chapters: z.array(campaignDefinitionSchema.shape.chapters.element),
});

export const draftSchema = z.union([
  z.strictObject({ scenario: unfinishedScenarioSchema }),
  z.strictObject({ campaign: unfinishedCampaignSchema }),
]);
export type Draft = z.infer<typeof draftSchema>;

export const workOf = (draft: Draft): Scenario | CampaignDefinition =>
  'scenario' in draft ? draft.scenario : draft.campaign;

/** What the editor writes for an author is in their language alone, so that no stale translation outlives their own words. */
export const inLanguage = (text: Bilingual, language: Language): LocalText => ({
  [language]: text[language],
});

const WORDS = {
  dungeon: { en: 'New dungeon', fr: 'Nouveau donjon' },
  wilds: { en: 'New wilderness', fr: 'Nouvelle contrée' },
  campaign: { en: 'New campaign', fr: 'Nouvelle campagne' },
  author: { en: 'Anonymous', fr: 'Anonyme' },
  summary: { en: 'An adventure for two to four heroes.', fr: 'Une aventure pour deux à quatre héros.' },
  intro: { en: 'The heroes set out.', fr: 'Les héros se mettent en route.' },
  victory: { en: 'The heroes have prevailed.', fr: 'Les héros ont triomphé.' },
  defeat: { en: 'The heroes were never seen again.', fr: 'On ne revit jamais les héros.' },
  ending: { en: 'So ends the tale.', fr: 'Ainsi s’achève le récit.' },
} satisfies Record<string, Bilingual>;

function titlePage(id: string, title: Bilingual, language: Language, author = WORDS.author[language]) {
  const summary = inLanguage(WORDS.summary, language);
  return { id, version: '1.0', title: inLanguage(title, language), author, licence: 'CC BY 4.0', summary };
}

export function blankScenario(id: string, outdoor: boolean, language: Language, author?: string): Scenario {
  return unfinishedScenarioSchema.parse({
    formatVersion: SCENARIO_FORMAT_VERSION,
    ...titlePage(id, outdoor ? WORDS.wilds : WORDS.dungeon, language, author),
    levels: { min: 1, max: 2 },
    outdoor,
    story: {
      intro: inLanguage(WORDS.intro, language),
      victory: inLanguage(WORDS.victory, language),
      defeat: inLanguage(WORDS.defeat, language),
    },
    floor: [],
    tiles: {},
    start: [],
    objectives: [],
  });
}

export function blankCampaign(id: string, language: Language, author?: string): CampaignDefinition {
  return {
    formatVersion: CAMPAIGN_FORMAT_VERSION,
    ...titlePage(id, WORDS.campaign, language, author),
    story: { intro: inLanguage(WORDS.intro, language), ending: inLanguage(WORDS.ending, language) },
    chapters: [],
  };
}
