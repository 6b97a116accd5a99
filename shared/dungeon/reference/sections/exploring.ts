import { type RuleSection, ruleSection } from '../../../core/rule.ts';
import { catalogue } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/dungeon-rules/exploring.ts';
import * as fr from '../../../locales/fr/dungeon-rules/exploring.ts';

const phrases = catalogue({ en, fr });

export const exploring: RuleSection = ruleSection('exploring', phrases.exploring);
