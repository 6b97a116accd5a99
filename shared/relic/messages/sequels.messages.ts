import { catalogue, withRules } from '../../locales/catalogue.ts';
import * as en from '../../locales/en/relic/sequels.ts';
import * as fr from '../../locales/fr/relic/sequels.ts';

const phrases = catalogue({ en, fr });

export const messages = withRules(phrases.messages, {});
