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
    enemy('court-duellist', 'fencer', 'strength', 4, { reward: [join()] }),
    enemy('street-preacher', 'public-speaker', 'willpower', 4, { reward: [join()] }),
    enemy('poison-taster', 'poison-bottle', 'cunning', 4, { reward: [join()] }),
    event('letter-of-introduction', 'wax-seal', join()),
  ]),
  times(2, [
    enemy('bread-riot', 'uprising', 'strength', 3, {
      icons: ['orange'],
      reward: [gain('influence', 2)],
    }),
    enemy('runaway-excavator', 'bucket-wheel-excavator', 'strength', 6, {
      reward: [gain('wargear')],
      penalty: [lose('life')],
    }),
    enemy('catacomb-saint', 'sarcophagus', 'willpower', 5, {
      reward: [gain('completed')],
      penalty: [CORRUPT],
    }),
    enemy('blackmailer', 'spy', 'cunning', 3, {
      reward: [gain('influence', 3)],
      penalty: [lose('affiliation')],
    }),
    enemy('rival-envoy', 'drama-masks', 'cunning', 5, {
      reward: [gain('power'), join()],
      penalty: [lose('influence', 2)],
    }),
    event('scandal', 'newspaper', test('influence', 6, [gain('power')], [lose('affiliation')])),
    event('founders-day', 'firework-rocket', nearby(gain('influence', 2), gain('life'))),
    event('endless-queue', 'papers', choose([lose('influence', 2)], [MISS_TURN])),
    event('patrons-favour', 'receive-money', gain('influence'), when('affiliation', 3, gain('level'))),
    encounter('embassy-ball', 'carnival-mask', may(2, join())),
    encounter(
      'petitioners-court',
      'tribunal-jury',
      roll({ 1: [lose('influence')], 5: [gain('influence', 3)], 9: [gain('completed')] }, 'affiliation'),
    ),
    encounter('gene-clinic', 'dna2', may(3, gain('worst')), { once: true }),
    asset('signet-of-office', 'skull-signet', [at('levelUp', gain('influence', 2))]),
    armour('parade-armour', 'breastplate', [battle('any', 1), skill('willpower', 1)]),
  ]),
);
