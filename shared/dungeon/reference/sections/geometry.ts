import { type RuleSection, ruleSection } from '../../../core/rule.ts';
import { catalogue } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/dungeon-rules/geometry.ts';
import * as fr from '../../../locales/fr/dungeon-rules/geometry.ts';

const phrases = catalogue({ en, fr });

export const geometry: RuleSection = ruleSection('geometry', phrases.geometry);
