import { type RuleSection, ruleSection } from '../../../core/rule.ts';
import { catalogue } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/dungeon-rules/traps.ts';
import * as fr from '../../../locales/fr/dungeon-rules/traps.ts';

const phrases = catalogue({ en, fr });

export const traps: RuleSection = ruleSection('traps', phrases.traps);
