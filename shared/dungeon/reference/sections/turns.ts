import { type RuleSection, ruleSection } from '../../../core/rule.ts';
import { catalogue } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/dungeon-rules/turns.ts';
import * as fr from '../../../locales/fr/dungeon-rules/turns.ts';

const phrases = catalogue({ en, fr });

export const turns: RuleSection = ruleSection('turns', phrases.turns);
