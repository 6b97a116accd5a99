import { type RuleSection, ruleSection } from '../../../core/rule.ts';
import { catalogue } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/relic-rules/nemesis.ts';
import * as fr from '../../../locales/fr/relic-rules/nemesis.ts';

const phrases = catalogue({ en, fr });

export const nemesisTurn: RuleSection = ruleSection('relic-nemesis', phrases.nemesisTurn);
