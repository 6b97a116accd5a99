import { z } from 'zod';
import { type Language, type LocalText, type Phrase, textIn } from '../../../core/text.ts';
import { catalogue } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/authoring/editor-draft.ts';
import * as fr from '../../../locales/fr/authoring/editor-draft.ts';
import {
  CAMPAIGN_FORMAT_VERSION,
  type CampaignDefinition,
  campaignDefinitionSchema,
} from '../../campaign/definition.ts';
import { type Scenario, scenarioSchema } from '../../model/scenario/schema.ts';

const phrases = catalogue({ en, fr });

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
export const inLanguage = (text: Phrase, language: Language): LocalText => ({
  [language]: textIn(text, language),
});

const WORDS = phrases.words;

function titlePage(id: string, title: Phrase, language: Language, author = textIn(WORDS.author, language)) {
  const summary = inLanguage(WORDS.summary, language);
  return { id, version: '1.0', title: inLanguage(title, language), author, licence: 'CC BY 4.0', summary };
}

export function blankScenario(id: string, outdoor: boolean, language: Language, author?: string): Scenario {
  return unfinishedScenarioSchema.parse({
    formatVersion: 1,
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
