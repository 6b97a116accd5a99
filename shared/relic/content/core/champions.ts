import type { Trait } from '../vocabulary.ts';
import {
  at,
  battle,
  type CardData,
  type Draft,
  deck,
  evade,
  extraDie,
  gain,
  limit,
  type NameId,
  named,
  STRIDE,
  skill,
  ward,
} from './build.ts';

export const affiliations = [
  named('fleet', 'spaceship'),
  named('legion', 'centurion-helmet'),
  named('clergy', 'prayer-beads'),
  named('guild', 'scales'),
  named('foundry', 'big-gear'),
  named('college', 'atom'),
  named('watch', 'all-seeing-eye'),
  named('nobility', 'laurel-crown'),
  named('pilots', 'sextant'),
];

function champion(id: NameId, icon: string, affiliation: string, ...traits: Trait[]): Draft {
  return { ...named(id, icon), type: 'champion', affiliation, traits };
}

export const champions: CardData[] = deck('champion', 'halls', [
  champion('admiral-sefu', 'captain-hat-profile', 'fleet', battle('any', 2)),
  champion('centurion-brasca', 'spartan-helmet', 'legion', extraDie('strength'), skill('strength', 2)),
  champion('mother-ombeline', 'nun-face', 'clergy', extraDie('willpower'), skill('willpower', 2)),
  champion('factor-quill', 'abacus', 'guild', at('turnStart', gain('influence')), limit('asset', 1)),
  champion('forgemaster-ute', 'blacksmith', 'foundry', ward('any')),
  champion('provost-ilex', 'wisdom', 'college', skill('any', 2), limit('power', 1)),
  champion('the-grey-auditor', 'cowled', 'watch', extraDie('cunning'), skill('cunning', 2)),
  champion('duchess-maravel', 'tiara', 'nobility', at('winBattle', gain('influence'), gain('power'))),
  champion('old-tamsin', 'plane-pilot', 'pilots', STRIDE, evade('any'), skill('any', 1)),
]);
