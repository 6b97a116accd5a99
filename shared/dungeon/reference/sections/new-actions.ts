import { type RuleSection, ruleSection } from '../../../core/rule.ts';
import { catalogue } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/dungeon-rules/new-actions.ts';
import * as fr from '../../../locales/fr/dungeon-rules/new-actions.ts';

const phrases = catalogue({ en, fr });

export const newActions: RuleSection = ruleSection('newActions', phrases.newActions);
