import { type RuleSection, ruleSection } from '../../../core/rule.ts';
import { catalogue } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/dungeon-rules/effects.ts';
import * as fr from '../../../locales/fr/dungeon-rules/effects.ts';

const phrases = catalogue({ en, fr });

export const effects: RuleSection = ruleSection('effects', phrases.effects);
