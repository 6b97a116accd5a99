import { type RuleSection, ruleSection } from '../../../core/rule.ts';
import { catalogue } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/dungeon-rules/town.ts';
import * as fr from '../../../locales/fr/dungeon-rules/town.ts';

const phrases = catalogue({ en, fr });

export const town: RuleSection = ruleSection('town', phrases.town);
