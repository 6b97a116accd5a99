import { catalogue, withRules } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/dungeon/heroes.ts';
import * as fr from '../../../locales/fr/dungeon/heroes.ts';
import { BASE_RULES as B } from '../vocabulary.ts';

const phrases = catalogue({ en, fr });

/** Feats, and what only one hero can do. */
export const heroMessages = withRules(phrases.heroMessages, {
  'ask.feat': B.feats,
  'ask.pickFeat': 'V7.7',
  'log.playsFeat': B.feats,
  'refuse.oneFeat': B.feats,
  'refuse.noSuchFeat': B.feats,
  'refuse.featMoment': B.feats,
  'refuse.featAttack': B.feats,
  'refuse.noMeleeTarget': B.attack,
  'refuse.onceATurn': B.abilities,
  'refuse.orderForbidden': 'V7.4',
  'ask.reroll.spoil': 'V7.4',
  'detail.telekinesis': 'V7.5',
  'ask.telekinesis': 'V7.5',
  'log.telekinesis': 'V7.5',
  'refuse.nothingInSight': 'V7.5',
  'log.surrenders': 'V7.10',
  'ask.familiar': 'V7.11',
  'detail.bloodTrade': 'V7.12',
  'ask.bloodTrade': 'V7.12',
  'log.bloodTrade': 'V7.12',
  'refuse.nothingToTrade': 'V7.12',
});
