import { type RuleSection, ruleSection } from '../../../core/rule.ts';
import { catalogue } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/dungeon-rules/general.ts';
import * as fr from '../../../locales/fr/dungeon-rules/general.ts';

const phrases = catalogue({ en, fr });

export const general: RuleSection = ruleSection('general', phrases.general);
