import { catalogue, withRules } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/dungeon/abilities.ts';
import * as fr from '../../../locales/fr/dungeon/abilities.ts';
import { BASE_RULES as B } from '../vocabulary.ts';

const phrases = catalogue({ en, fr });

/** What abilities, tokens and potions say. */
export const abilityMessages = withRules(phrases.abilityMessages, {
  'log.grapples': 'V6.12',
  'log.engages': 'V6.19',
  'detail.caught': 'V6.12',
  'refuse.grappled': 'V6.12',
  'refuse.engaged': 'V6.19',
  'refuse.notHeld': 'V6.12',
  'ask.swallow': 'V6.11',
  'log.swallows': 'V6.11',
  'log.bellySum': 'V6.11',
  'refuse.swallowed': 'V6.11',
  'refuse.soaring': 'V6.14',
  'refuse.ghost': B.abilities,
  'refuse.cloaked': 'V6.15',
  'offer.swoop': 'V6.14',
  'log.swoops': 'V6.14',
  'ask.morph': B.abilities,
  'ask.bash': B.abilities,
  'log.bashMisses': B.abilities,
  'ask.daze': B.tokens,
  'log.feared': B.abilities,
  'log.fearPaid': B.abilities,
  'log.unseen': B.abilities,
  'log.leech': 'V6.8',
  'log.bleeds': 'V6.6',
  'log.trickster': 'V6.7',
  'ask.invulnerable': B.potions,
  'log.invulnerable': B.potions,
  'log.visibleAgain': B.potions,
  'refuse.levelTooLow': 'V10.6',
});
