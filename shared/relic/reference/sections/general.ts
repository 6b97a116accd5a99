import { type RuleSection, ruleSection } from '../../../core/rule.ts';
import { catalogue } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/relic-rules/general.ts';
import * as fr from '../../../locales/fr/relic-rules/general.ts';

const phrases = catalogue({ en, fr });

export const general: RuleSection = ruleSection('relic-general', phrases.general);

export const setUp: RuleSection = ruleSection('relic-set-up', phrases.setUp);
