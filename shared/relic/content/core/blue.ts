import {
  armour,
  asset,
  battle,
  type CardData,
  CORRUPT,
  charged,
  choose,
  deck,
  encounter,
  enemy,
  event,
  everyone,
  extraDie,
  gain,
  limit,
  lose,
  MISS_TURN,
  may,
  NEW_MISSION,
  roll,
  skill,
  TELEPORT,
  test,
  times,
  weapon,
} from './build.ts';

/** The Hollow Choir: whatever the dead star sings into being. */
export const blue: CardData[] = deck(
  'blue',
  'base',
  times(3, [
    enemy('static-wisp', 'spark-spirit', 'willpower', 2, { reward: [gain('power')] }),
    enemy('choir-novice', 'cultist', 'willpower', 2, { icons: ['blue'] }),
    enemy('drowned-signal', 'psychic-waves', 'willpower', 3, { penalty: [lose('power')] }),
    enemy('airlock-ghost', 'floating-ghost', 'willpower', 3, {
      reward: [gain('influence')],
    }),
    enemy('dream-leech', 'leeching-worm', 'willpower', 3, {
      reward: [gain('life')],
      penalty: [CORRUPT],
    }),
    enemy('hollow-cantor', 'warlock-hood', 'willpower', 4, {
      reward: [gain('influence', 2)],
      penalty: [CORRUPT],
    }),
    enemy('mirror-twin', 'two-shadows', 'willpower', 4, { reward: [gain('power')] }),
    enemy('void-medusa', 'jellyfish', 'willpower', 4, { penalty: [MISS_TURN] }),
    enemy('thought-eater', 'brain-tentacle', 'willpower', 5, {
      reward: [gain('power', 2)],
      penalty: [lose('willpower')],
    }),
    enemy('eyeless-prophet', 'blindfold', 'willpower', 5, {
      reward: [lose('corruption')],
      penalty: [CORRUPT],
    }),
    enemy('eclipse-seraph', 'ophanim', 'willpower', 6, {
      reward: [gain('completed')],
      penalty: [CORRUPT],
    }),
    enemy('the-unsung', 'tentacles-skull', 'willpower', 8, {
      reward: [gain('willpower')],
      penalty: [gain('corruption', 2)],
    }),
    enemy('possessed-stevedore', 'shambling-zombie', 'strength', 3, { penalty: [CORRUPT] }),
    enemy('whisper-broker', 'double-face-mask', 'cunning', 4, {
      reward: [gain('influence', 2)],
    }),
  ]),
  times(2, [
    event('the-star-sings', 'eclipse-flare', everyone(test('willpower', 5, [], [CORRUPT]))),
    event('fold-in-space', 'vortex', may(0, TELEPORT)),
    event('tempting-voice', 'temptation', may(0, gain('level'), CORRUPT)),
    event('lucid-hour', 'extra-lucid', choose([gain('power', 2)], [lose('corruption')])),
    event('lost-time', 'time-trap', test('willpower', 7, [gain('power')], [MISS_TURN])),
    encounter('anchorites-cell', 'meditation', may(4, gain('willpower')), {
      once: true,
    }),
    encounter('wayside-beacon', 'lighthouse', test('willpower', 8, [lose('corruption'), gain('life')])),
    encounter(
      'black-monolith',
      'obelisk',
      may(0, roll({ 1: [CORRUPT], 3: [gain('power')], 6: [gain('level')] })),
    ),
    encounter('dying-courier', 'love-letter', test('any', 8, [gain('completed')], [NEW_MISSION]), {
      once: true,
    }),
    weapon('tuning-blade', 'energy-sword', [battle('willpower', 2)]),
    armour('leaden-hood', 'hood', [battle('willpower', 1), skill('willpower', 1)]),
    charged('bottled-silence', 'bottled-shadow', 2, { boost: [extraDie('willpower')] }),
    asset('memory-prism', 'prism', [limit('power', 1)]),
  ]),
);
