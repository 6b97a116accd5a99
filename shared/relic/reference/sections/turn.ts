import { type RuleSection, ruleSection } from '../../../core/rule.ts';
import { catalogue } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/relic-rules/turn.ts';
import * as fr from '../../../locales/fr/relic-rules/turn.ts';

const phrases = catalogue({ en, fr });

export const diceAndCards: RuleSection = ruleSection('relic-dice', phrases.diceAndCards);

export const characterTurn: RuleSection = ruleSection('relic-turn', phrases.characterTurn);
