import {
  armour,
  asset,
  at,
  battle,
  type CardData,
  CORRUPT,
  choose,
  deck,
  enemy,
  event,
  everyone,
  extraDie,
  gain,
  lose,
  nearby,
  nemeses,
  power,
  reroll,
  roll,
  skill,
  TELEPORT,
  test,
  times,
  ward,
  weapon,
} from './build.ts';

const INFAMY = gain('infamy');

export const nemesisDecks: CardData[] = [
  ...deck(
    'the-rust-king',
    'nemesis',
    times(2, [
      enemy('iron-vassal', 'metal-golem-head', 'strength', 4, { effects: [INFAMY] }),
      enemy('wrecker-crew', 'wrecking-ball', 'strength', 5, {
        effects: [gain('life')],
        penalty: [nemeses(INFAMY)],
      }),
      event('scorched-orbit', 'exploding-planet', INFAMY, nearby(test('strength', 7, [], [lose('life')]))),
      event('tribute-in-scrap', 'mine-wagon', INFAMY, everyone(lose('influence'))),
      power('ramming-speed', 'afterburn', 5, { boost: [battle('any', 3)] }),
      power('weld-the-wounds', 'auto-repair', 4, { effects: [gain('life', 2)] }),
    ]),
    [
      weapon('keel-cleaver', 'chainsaw', [battle('any', 2)]),
      armour('crown-of-girders', 'sharp-crown', [battle('any', 1), at('levelUp', gain('life'))]),
      event('melt-them-down', 'foundry-bucket', gain('level')),
    ],
  ),
  ...deck(
    'the-pale-precentor',
    'nemesis',
    times(2, [
      enemy('kneeling-host', 'kneeling', 'willpower', 3, {
        effects: [INFAMY],
        penalty: [CORRUPT],
      }),
      enemy('bell-of-bone', 'ringing-bell', 'willpower', 5, {
        effects: [gain('life')],
        penalty: [nemeses(INFAMY)],
      }),
      event('black-vespers', 'evil-moon', INFAMY, nearby(test('willpower', 7, [], [CORRUPT]))),
      event('stolen-dreams', 'night-sleep', INFAMY, nearby(lose('power'))),
      power('crescendo', 'sonic-shout', 6, { boost: [extraDie('any')] }),
      power('step-between-notes', 'magic-portal', 3, { effects: [TELEPORT] }),
    ]),
    [
      weapon('baton-of-ruin', 'skull-staff', [battle('any', 2)]),
      asset('endless-score', 'musical-score', [at('beatCharacter', gain('life'))]),
      event('conversion', 'puppet', test('best', 9, [gain('infamy', 3)], [gain('life')])),
    ],
  ),
  ...deck(
    'madame-shard',
    'nemesis',
    times(2, [
      enemy('sleeper-agent', 'domino-mask', 'cunning', 4, {
        effects: [INFAMY],
        penalty: [lose('influence', 2)],
      }),
      enemy('glass-double', 'mirror-mirror', 'cunning', 5, {
        effects: [gain('life')],
        penalty: [nemeses(INFAMY)],
      }),
      event('run-on-the-banks', 'bank', INFAMY, nearby(lose('influence', 2))),
      event('perfect-heist', 'lockpicks', INFAMY, nearby(test('cunning', 6, [], [lose('asset')]))),
      power('knife-in-the-smile', 'cloak-dagger', 5, {
        boost: [battle('any', 2), reroll('any')],
      }),
      power('never-there', 'invisible', 4, { boost: [battle('any', 1), ward('any')] }),
    ]),
    [
      weapon('splinter-fan', 'handheld-fan', [battle('any', 2)]),
      asset('web-of-informers', 'spider-web', [skill('any', 2), battle('any', 1)]),
      event('name-in-every-mouth', 'sharp-lips', gain('infamy', 2)),
    ],
  ),
  ...deck(
    'the-brood-tide',
    'nemesis',
    times(2, [
      enemy('egg-clutch', 'egg-clutch', 'strength', 2, { effects: [INFAMY], icons: ['red'] }),
      enemy('stalker-spawn', 'insect-jaws', 'cunning', 4, {
        effects: [gain('life')],
        penalty: [nemeses(INFAMY)],
      }),
      event('spore-fall', 'pollen-dust', INFAMY, nearby(test('any', 8, [], [lose('life')]))),
      event('moulting', 'beetle-shell', choose([gain('best')], [INFAMY, gain('life')])),
      power('countless', 'ants', 4, { boost: [extraDie('any')] }),
      power('feeding-time', 'carnivore-mouth', 2, { effects: [INFAMY] }),
    ]),
    [
      weapon('acid-glands', 'acid-blob', [battle('any', 2)]),
      armour('chitin-ridges', 'dorsal-scales', [battle('any', 1), at('loseBattle', gain('nemesisCard'))]),
      event('a-world-stripped-bare', 'planet-core', roll({ 1: [INFAMY], 4: [gain('infamy', 3)] })),
    ],
  ),
];
