import { type RuleSection, ruleSection } from '../../../core/rule.ts';
import { catalogue } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/dungeon-rules/options.ts';
import * as fr from '../../../locales/fr/dungeon-rules/options.ts';

const phrases = catalogue({ en, fr });

export const options: RuleSection = ruleSection('options', phrases.options);
