import { catalogue, withRules } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/dungeon/questions.ts';
import * as fr from '../../../locales/fr/dungeon/questions.ts';
import { BASE_RULES as B } from '../vocabulary.ts';

const phrases = catalogue({ en, fr });

/** Questions and their answers. */
export const questionMessages = withRules(phrases.questionMessages, {
  'ask.spend': B.attack,
  'ask.reroll.aim': B.aim,
  'ask.reroll.dodge': B.dodge,
  'ask.guard.step': B.guard,
  'ask.guard.attack': B.guard,
  'ask.guard.lastCall': B.guard,
  'ask.bossDodge': 'V2.6',
  'ask.shield': B.shields,
  'ask.knockback': B.abilities,
  'ask.leapAside': 'V5.1',
  'ask.caveIn': 'V5.2',
  'ask.wanderer': 'V2.3',
  'ask.reclaim': 'V2.4',
  'ask.treasure': 'V1.8',
  'ask.receive': B.equipment,
  'ask.packFull': B.equipment,
});
