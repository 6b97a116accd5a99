import type { Rule, RuleBook, RuleSection } from '../../core/rule.ts';
import { catalogue } from '../../locales/catalogue.ts';
import * as en from '../../locales/en/dungeon-rules/book.ts';
import * as fr from '../../locales/fr/dungeon-rules/book.ts';
import { GLOSSARY } from './glossary.ts';
import { campaign } from './sections/campaign.ts';
import { changedAbilities } from './sections/changed-abilities.ts';
import { combat } from './sections/combat.ts';
import { companions } from './sections/companions.ts';
import { effects } from './sections/effects.ts';
import { exploring } from './sections/exploring.ts';
import { general } from './sections/general.ts';
import { geometry } from './sections/geometry.ts';
import { heroes } from './sections/heroes.ts';
import { newActions } from './sections/new-actions.ts';
import { options } from './sections/options.ts';
import { outdoors } from './sections/outdoors.ts';
import { terrain } from './sections/terrain.ts';
import { threat } from './sections/threat.ts';
import { town } from './sections/town.ts';
import { traps } from './sections/traps.ts';
import { turns } from './sections/turns.ts';

const phrases = catalogue({ en, fr });

/** In reading order: the base game, then what the variant changes. */
const SECTIONS: readonly RuleSection[] = [
  turns,
  geometry,
  terrain,
  effects,
  companions,
  general,
  threat,
  exploring,
  newActions,
  traps,
  combat,
  changedAbilities,
  options,
  heroes,
  outdoors,
  campaign,
  town,
];

export const RULES: readonly Rule[] = SECTIONS.flatMap((section) => section.rules);

export const dungeonRuleBook: RuleBook = {
  game: 'dungeon',
  title: phrases.dungeonRuleBook.title,
  sections: [...SECTIONS, ...GLOSSARY],
};
