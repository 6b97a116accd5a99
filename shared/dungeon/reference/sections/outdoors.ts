import { type RuleSection, ruleSection } from '../../../core/rule.ts';
import { catalogue } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/dungeon-rules/outdoors.ts';
import * as fr from '../../../locales/fr/dungeon-rules/outdoors.ts';

const phrases = catalogue({ en, fr });

export const outdoors: RuleSection = ruleSection('outdoors', phrases.outdoors);
