import { type RuleSection, ruleSection } from '../../../core/rule.ts';
import { catalogue } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/dungeon-rules/campaign.ts';
import * as fr from '../../../locales/fr/dungeon-rules/campaign.ts';

const phrases = catalogue({ en, fr });

export const campaign: RuleSection = ruleSection('campaign', phrases.campaign);
