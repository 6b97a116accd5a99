import { type RuleSection, ruleSection } from '../../../core/rule.ts';
import { catalogue } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/relic-rules/readings.ts';
import * as fr from '../../../locales/fr/relic-rules/readings.ts';

const phrases = catalogue({ en, fr });

export const readings: RuleSection = ruleSection('relic-readings', phrases.readings);
