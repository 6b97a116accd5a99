import { type RuleSection, ruleSection } from '../../../core/rule.ts';
import { catalogue } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/relic-rules/conflict.ts';
import * as fr from '../../../locales/fr/relic-rules/conflict.ts';

const phrases = catalogue({ en, fr });

export const battles: RuleSection = ruleSection('relic-battle', phrases.battles);

export const duels: RuleSection = ruleSection('relic-duels', phrases.duels);
