import { catalogue, withRules } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/dungeon/referee.ts';
import * as fr from '../../../locales/fr/dungeon/referee.ts';

const phrases = catalogue({ en, fr });

export const refereeMessages = withRules(phrases.refereeMessages, {
  'refuse.tileInSight': 'V3.1',
});
