import { type RuleSection, ruleSection } from '../../../core/rule.ts';
import { catalogue } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/dungeon-rules/changed-abilities.ts';
import * as fr from '../../../locales/fr/dungeon-rules/changed-abilities.ts';

const phrases = catalogue({ en, fr });

export const changedAbilities: RuleSection = ruleSection('changedAbilities', phrases.changedAbilities);
