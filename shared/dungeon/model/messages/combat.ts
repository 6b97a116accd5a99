import { catalogue, withRules } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/dungeon/combat.ts';
import * as fr from '../../../locales/fr/dungeon/combat.ts';
import { BASE_RULES as B } from '../vocabulary.ts';

const phrases = catalogue({ en, fr });

/** The log of attacks and wounds, and the titles of rolls. */
export const combatMessages = withRules(phrases.combatMessages, {
  'log.guardStrikes': B.guard,
  'log.bossAims': 'V2.5',
  'log.bossDodges': 'V2.6',
  'log.aimCancelsDodge': B.orders,
  'log.fatigueDie': B.fatigue,
  'log.miss': B.attack,
  'log.outOfRange': B.range,
  'log.inRange': B.range,
  'log.damageSum': B.attack,
  'log.steps': 'V6.1',
  'log.easySteps': 'V6.2',
  'log.surgeThreat': 'V2.2',
  'log.warded': 'V6.3',
  'log.shield': B.shields,
  'log.shrugsOff': 'V7.8',
  'log.aura': B.abilities,
  'log.falls': 'V1.7',
  'log.undying': 'V6.9',
  'log.bounty': 'V6.20',
});
