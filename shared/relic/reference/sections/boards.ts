import { type RuleSection, ruleSection } from '../../../core/rule.ts';
import { catalogue } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/relic-rules/boards.ts';
import * as fr from '../../../locales/fr/relic-rules/boards.ts';

const phrases = catalogue({ en, fr });

export const mainBoard: RuleSection = ruleSection('relic-board', phrases.mainBoard);

export const solBoard: RuleSection = ruleSection('relic-sol', phrases.solBoard);
