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
    enemy('Static Wisp | Follet de friture', 'spark-spirit', 'willpower', 2, { reward: [gain('power')] }),
    enemy('Choir Novice | Novice du Chœur', 'cultist', 'willpower', 2, { icons: ['blue'] }),
    enemy('Drowned Signal | Signal noyé', 'psychic-waves', 'willpower', 3, { penalty: [lose('power')] }),
    enemy('Airlock Ghost | Spectre du sas', 'floating-ghost', 'willpower', 3, {
      reward: [gain('influence')],
    }),
    enemy('Dream Leech | Sangsue des songes', 'leeching-worm', 'willpower', 3, {
      reward: [gain('life')],
      penalty: [CORRUPT],
    }),
    enemy('Hollow Cantor | Chantre creux', 'warlock-hood', 'willpower', 4, {
      reward: [gain('influence', 2)],
      penalty: [CORRUPT],
    }),
    enemy('Mirror Twin | Jumeau du miroir', 'two-shadows', 'willpower', 4, { reward: [gain('power')] }),
    enemy('Void Medusa | Méduse du vide', 'jellyfish', 'willpower', 4, { penalty: [MISS_TURN] }),
    enemy('Thought Eater | Mange-pensées', 'brain-tentacle', 'willpower', 5, {
      reward: [gain('power', 2)],
      penalty: [lose('willpower')],
    }),
    enemy('Eyeless Prophet | Prophète sans yeux', 'blindfold', 'willpower', 5, {
      reward: [lose('corruption')],
      penalty: [CORRUPT],
    }),
    enemy('Eclipse Seraph | Séraphin d’éclipse', 'ophanim', 'willpower', 6, {
      reward: [gain('completed')],
      penalty: [CORRUPT],
    }),
    enemy('The Unsung | L’Inchanté', 'tentacles-skull', 'willpower', 8, {
      reward: [gain('willpower')],
      penalty: [gain('corruption', 2)],
    }),
    enemy('Possessed Stevedore | Docker possédé', 'shambling-zombie', 'strength', 3, { penalty: [CORRUPT] }),
    enemy('Whisper Broker | Courtier en murmures', 'double-face-mask', 'cunning', 4, {
      reward: [gain('influence', 2)],
    }),
  ]),
  times(2, [
    event('The Star Sings | L’Étoile chante', 'eclipse-flare', everyone(test('willpower', 5, [], [CORRUPT]))),
    event('Fold in Space | Pli de l’espace', 'vortex', may(0, TELEPORT)),
    event('Tempting Voice | Voix tentatrice', 'temptation', may(0, gain('level'), CORRUPT)),
    event('Lucid Hour | Heure lucide', 'extra-lucid', choose([gain('power', 2)], [lose('corruption')])),
    event('Lost Time | Temps perdu', 'time-trap', test('willpower', 7, [gain('power')], [MISS_TURN])),
    encounter('Anchorite’s Cell | Cellule d’anachorète', 'meditation', may(4, gain('willpower')), {
      once: true,
    }),
    encounter(
      'Wayside Beacon | Balise votive',
      'lighthouse',
      test('willpower', 8, [lose('corruption'), gain('life')]),
    ),
    encounter(
      'Black Monolith | Monolithe noir',
      'obelisk',
      may(0, roll({ 1: [CORRUPT], 3: [gain('power')], 6: [gain('level')] })),
    ),
    encounter(
      'Dying Courier | Messager mourant',
      'love-letter',
      test('any', 8, [gain('completed')], [NEW_MISSION]),
      { once: true },
    ),
    weapon('Tuning Blade | Lame diapason', 'energy-sword', [battle('willpower', 2)]),
    armour('Leaden Hood | Capuche de plomb', 'hood', [battle('willpower', 1), skill('willpower', 1)]),
    charged('Bottled Silence | Silence en flacon', 'bottled-shadow', 2, { boost: [extraDie('willpower')] }),
    asset('Memory Prism | Prisme à souvenirs', 'prism', [limit('power', 1)]),
  ]),
);
