import { catalogue, withRules } from '../../locales/catalogue.ts';
import * as en from '../../locales/en/relic/guide.ts';
import * as fr from '../../locales/fr/relic/guide.ts';

const phrases = catalogue({ en, fr });

export const messages = withRules(phrases.messages, {});
