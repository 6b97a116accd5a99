import type { Rule, RuleSection } from '../../content/rule-book.ts';
import { combat } from './sections/combat.ts';
import { effects } from './sections/effects.ts';
import { exploring } from './sections/exploring.ts';
import { general } from './sections/general.ts';
import { geometry } from './sections/geometry.ts';
import { heroes } from './sections/heroes.ts';
import { levels } from './sections/levels.ts';
import { newActions } from './sections/new-actions.ts';
import { terrain } from './sections/terrain.ts';
import { threat } from './sections/threat.ts';
import { traps } from './sections/traps.ts';
import { turns } from './sections/turns.ts';

export type { Rule, RuleSection } from '../../content/rule-book.ts';

/** In reading order: the base game, then what the variant changes. */
export const RULE_SECTIONS: readonly RuleSection[] = [
  turns,
  geometry,
  terrain,
  effects,
  general,
  threat,
  exploring,
  newActions,
  traps,
  combat,
  heroes,
  levels,
];

export const RULES: readonly Rule[] = RULE_SECTIONS.flatMap((section) => section.rules);
