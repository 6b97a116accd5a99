import { formatText } from '../core/format.ts';
import type { Params } from '../core/message.ts';
import type { LocalText, Phrase } from '../core/text.ts';
import { catalogue } from '../locales/catalogue.ts';
import * as en from '../locales/en/authoring/generator-tale.ts';
import * as fr from '../locales/fr/authoring/generator-tale.ts';
import type { Scenario } from '../scenario/schema.ts';
import { BANDS } from './bands.ts';
import type { Chance } from './chance.ts';

const phrases = catalogue({ en, fr });

const text = (en: string, fr: string): Phrase => ({ en, fr });

const DUNGEONS = phrases.dungeons;
const WILDS = phrases.wilds;
const EPITHETS = phrases.epithets;
const GRIEVANCES = phrases.grievances;
const TITLE = phrases.title;
const SUMMARY = phrases.summary;
const VICTORY = phrases.victory;
const DEFEAT = phrases.defeat;

const OBJECTIVE = phrases.objective;

const worded = (pattern: Phrase, params: Params): Phrase =>
  text(formatText(pattern, 'en', params), formatText(pattern, 'fr', params));

export const tellObjective = (boss: LocalText): Phrase => worded(OBJECTIVE, { boss });

function fits(written: string, pattern: string): boolean {
  const [opening = '', ending] = pattern.split('{boss}');
  return ending === undefined ? written === opening : written.startsWith(opening) && written.endsWith(ending);
}

/** Whether both languages are still the generator's own words, whatever the boss is now called. */
export function isGenerated({ en, fr }: LocalText): boolean {
  if (!en || !fr) return false;
  const titles = [...DUNGEONS, ...WILDS].flatMap((place) =>
    EPITHETS.map((epithet) => worded(TITLE, { place, epithet })),
  );
  const names = BANDS.flatMap(({ leaderNames }) => leaderNames);
  return [...titles, ...names, ...GRIEVANCES, SUMMARY, VICTORY, DEFEAT, OBJECTIVE].some(
    (pattern) => fits(en, pattern.en) && fits(fr, pattern.fr),
  );
}

export type Tale = Pick<Scenario, 'title' | 'summary' | 'story'>;

export function tellTale(outdoor: boolean, boss: LocalText, chance: Chance): Tale {
  return {
    title: worded(TITLE, { place: chance.pick(outdoor ? WILDS : DUNGEONS), epithet: chance.pick(EPITHETS) }),
    summary: worded(SUMMARY, { boss }),
    story: {
      intro: worded(chance.pick(GRIEVANCES), { boss }),
      victory: worded(VICTORY, { boss }),
      defeat: worded(DEFEAT, { boss }),
    },
  };
}
