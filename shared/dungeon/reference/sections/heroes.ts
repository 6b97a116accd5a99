import { type RuleSection, ruleSection } from '../../../core/rule.ts';
import { catalogue } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/dungeon-rules/heroes.ts';
import * as fr from '../../../locales/fr/dungeon-rules/heroes.ts';

const phrases = catalogue({ en, fr });

export const heroes: RuleSection = ruleSection('heroes', phrases.heroes);
