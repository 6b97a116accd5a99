import { formatPhrase } from '../../../core/format.ts';
import { type LocalText, languagesOf, type Phrase, textIn } from '../../../core/text.ts';
import { catalogue } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/authoring/generator-tale.ts';
import * as fr from '../../../locales/fr/authoring/generator-tale.ts';
import type { Scenario } from '../../model/scenario/schema.ts';
import { BANDS } from './bands.ts';
import type { Chance } from './chance.ts';

const phrases = catalogue({ en, fr });

const DUNGEONS = phrases.dungeons;
const WILDS = phrases.wilds;
const EPITHETS = phrases.epithets;
const GRIEVANCES = phrases.grievances;
const TITLE = phrases.title;
const SUMMARY = phrases.summary;
const VICTORY = phrases.victory;
const DEFEAT = phrases.defeat;

export const OBJECTIVE = phrases.objective;

export const tellObjective = (boss: LocalText): Phrase => formatPhrase(OBJECTIVE, { boss });

function fits(written: string, pattern: string): boolean {
  const [opening = '', ending] = pattern.split('{boss}');
  return ending === undefined ? written === opening : written.startsWith(opening) && written.endsWith(ending);
}

/** Whether all its languages are still the generator's own words, whatever the boss is now called. */
export function isGenerated(text: LocalText): boolean {
  if (!text.en || !text.fr) return false;
  const titles = [...DUNGEONS, ...WILDS].flatMap((place) =>
    EPITHETS.map((epithet) => formatPhrase(TITLE, { place, epithet })),
  );
  const names = BANDS.flatMap(({ leaderNames }) => leaderNames);
  return [...titles, ...names, ...GRIEVANCES, SUMMARY, VICTORY, DEFEAT, OBJECTIVE].some((pattern) =>
    languagesOf(text).every((language) => fits(textIn(text, language), textIn(pattern, language))),
  );
}

export type Tale = Pick<Scenario, 'title' | 'summary' | 'story'>;

export function tellTale(outdoor: boolean, boss: LocalText, chance: Chance): Tale {
  return {
    title: formatPhrase(TITLE, {
      place: chance.pick(outdoor ? WILDS : DUNGEONS),
      epithet: chance.pick(EPITHETS),
    }),
    summary: formatPhrase(SUMMARY, { boss }),
    story: {
      intro: formatPhrase(chance.pick(GRIEVANCES), { boss }),
      victory: formatPhrase(VICTORY, { boss }),
      defeat: formatPhrase(DEFEAT, { boss }),
    },
  };
}
