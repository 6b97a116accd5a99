import { type RuleSection, ruleSection } from '../../../core/rule.ts';
import { catalogue } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/dungeon-rules/companions.ts';
import * as fr from '../../../locales/fr/dungeon-rules/companions.ts';

const phrases = catalogue({ en, fr });

export const companions: RuleSection = ruleSection('companions', phrases.companions);
