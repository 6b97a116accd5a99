import { catalogue, withRules } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/dungeon/powers.ts';
import * as fr from '../../../locales/fr/dungeon/powers.ts';
import { BASE_RULES as B } from '../vocabulary.ts';

const phrases = catalogue({ en, fr });

/** What a power says as it is used. */
export const powerMessages = withRules(phrases.powerMessages, {
  'refuse.bound': B.boxCards,
  'refuse.relicUnsold': B.boxCards,
  'log.bound': B.boxCards,
  'log.cache': B.boxCards,
  'log.corruption': B.corruption,
});
