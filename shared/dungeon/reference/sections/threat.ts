import { type RuleSection, ruleSection } from '../../../core/rule.ts';
import { catalogue } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/dungeon-rules/threat.ts';
import * as fr from '../../../locales/fr/dungeon-rules/threat.ts';

const phrases = catalogue({ en, fr });

export const threat: RuleSection = ruleSection('threat', phrases.threat);
