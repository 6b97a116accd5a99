import { type RuleSection, ruleSection } from '../../../core/rule.ts';
import { catalogue } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/dungeon-rules/combat.ts';
import * as fr from '../../../locales/fr/dungeon-rules/combat.ts';

const phrases = catalogue({ en, fr });

export const combat: RuleSection = ruleSection('combat', phrases.combat);
