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
  named,
  STRIDE,
  skill,
  ward,
} from './build.ts';

export const affiliations = [
  named('Fleet | Flotte', 'spaceship'),
  named('Legion | Légion', 'centurion-helmet'),
  named('Clergy | Clergé', 'prayer-beads'),
  named('Guild | Guilde', 'scales'),
  named('Foundry | Fonderie', 'big-gear'),
  named('College | Collège', 'atom'),
  named('Watch | Guet', 'all-seeing-eye'),
  named('Nobility | Noblesse', 'laurel-crown'),
  named('Pilots | Pilotes', 'sextant'),
];

function champion(names: string, icon: string, affiliation: string, ...traits: Trait[]): Draft {
  return { ...named(names, icon), type: 'champion', affiliation, traits };
}

export const champions: CardData[] = deck('champion', 'halls', [
  champion('Admiral Sefu | Amiral Sefu', 'captain-hat-profile', 'fleet', battle('any', 2)),
  champion(
    'Centurion Brasca | Centurion Brasca',
    'spartan-helmet',
    'legion',
    extraDie('strength'),
    skill('strength', 2),
  ),
  champion(
    'Mother Ombeline | Mère Ombeline',
    'nun-face',
    'clergy',
    extraDie('willpower'),
    skill('willpower', 2),
  ),
  champion(
    'Factor Quill | Facteur Quill',
    'abacus',
    'guild',
    at('turnStart', gain('influence')),
    limit('asset', 1),
  ),
  champion('Forgemaster Ute | Maîtresse de forge Ute', 'blacksmith', 'foundry', ward('any')),
  champion('Provost Ilex | Prévôt Ilex', 'wisdom', 'college', skill('any', 2), limit('power', 1)),
  champion('The Grey Auditor | L’Auditeur gris', 'cowled', 'watch', extraDie('cunning'), skill('cunning', 2)),
  champion(
    'Duchess Maravel | Duchesse Maravel',
    'tiara',
    'nobility',
    at('winBattle', gain('influence'), gain('power')),
  ),
  champion('Old Tamsin | La vieille Tamsin', 'plane-pilot', 'pilots', STRIDE, evade('any'), skill('any', 1)),
]);
