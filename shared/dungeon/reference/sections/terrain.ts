import { type RuleSection, ruleSection } from '../../../core/rule.ts';
import { catalogue } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/dungeon-rules/terrain.ts';
import * as fr from '../../../locales/fr/dungeon-rules/terrain.ts';

const phrases = catalogue({ en, fr });

export const terrain: RuleSection = ruleSection('terrain', phrases.terrain);
