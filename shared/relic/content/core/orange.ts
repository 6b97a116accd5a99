import {
  armour,
  asset,
  at,
  battle,
  type CardData,
  CORRUPT,
  choose,
  deck,
  encounter,
  enemy,
  event,
  gain,
  join,
  lose,
  MISS_TURN,
  may,
  nearby,
  roll,
  skill,
  test,
  times,
  when,
} from './build.ts';

/** The home system, where the danger wears robes of office. */
export const orange: CardData[] = deck(
  'orange',
  'halls',
  times(3, [
    enemy('Court Duellist | Duelliste de cour', 'fencer', 'strength', 4, { reward: [join()] }),
    enemy('Street Preacher | Prêcheur des rues', 'public-speaker', 'willpower', 4, { reward: [join()] }),
    enemy('Poison Taster | Goûteur de poisons', 'poison-bottle', 'cunning', 4, { reward: [join()] }),
    event('Letter of Introduction | Lettre d’introduction', 'wax-seal', join()),
  ]),
  times(2, [
    enemy('Bread Riot | Émeute du pain', 'uprising', 'strength', 3, {
      icons: ['orange'],
      reward: [gain('influence', 2)],
    }),
    enemy('Runaway Excavator | Excavatrice emballée', 'bucket-wheel-excavator', 'strength', 6, {
      reward: [gain('wargear')],
      penalty: [lose('life')],
    }),
    enemy('Catacomb Saint | Saint des catacombes', 'sarcophagus', 'willpower', 5, {
      reward: [gain('completed')],
      penalty: [CORRUPT],
    }),
    enemy('Blackmailer | Maître chanteur', 'spy', 'cunning', 3, {
      reward: [gain('influence', 3)],
      penalty: [lose('affiliation')],
    }),
    enemy('Rival Envoy | Émissaire rival', 'drama-masks', 'cunning', 5, {
      reward: [gain('power'), join()],
      penalty: [lose('influence', 2)],
    }),
    event('Scandal | Scandale', 'newspaper', test('influence', 6, [gain('power')], [lose('affiliation')])),
    event(
      'Founders’ Day | Jour des Fondateurs',
      'firework-rocket',
      nearby(gain('influence', 2), gain('life')),
    ),
    event('Endless Queue | File sans fin', 'papers', choose([lose('influence', 2)], [MISS_TURN])),
    event(
      'Patron’s Favour | Faveur d’un mécène',
      'receive-money',
      gain('influence'),
      when('affiliation', 3, gain('level')),
    ),
    encounter('Embassy Ball | Bal d’ambassade', 'carnival-mask', may(2, join())),
    encounter(
      'Petitioners’ Court | Cour des requêtes',
      'tribunal-jury',
      roll({ 1: [lose('influence')], 5: [gain('influence', 3)], 9: [gain('completed')] }, 'affiliation'),
    ),
    encounter('Gene Clinic | Clinique génétique', 'dna2', may(3, gain('worst')), { once: true }),
    asset('Signet of Office | Sceau de fonction', 'skull-signet', [at('levelUp', gain('influence', 2))]),
    armour('Parade Armour | Armure de parade', 'breastplate', [battle('any', 1), skill('willpower', 1)]),
  ]),
);
