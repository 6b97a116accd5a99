import { catalogue, withRules } from '../../locales/catalogue.ts';
import * as en from '../../locales/en/relic/referee.ts';
import * as fr from '../../locales/fr/relic/referee.ts';

const phrases = catalogue({ en, fr });

export const messages = withRules(phrases.messages, {});
