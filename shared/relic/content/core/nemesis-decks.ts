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
      enemy('Iron Vassal | Vassal de fer', 'metal-golem-head', 'strength', 4, { effects: [INFAMY] }),
      enemy('Wrecker Crew | Équipe de casseurs', 'wrecking-ball', 'strength', 5, {
        effects: [gain('life')],
        penalty: [nemeses(INFAMY)],
      }),
      event(
        'Scorched Orbit | Orbite brûlée',
        'exploding-planet',
        INFAMY,
        nearby(test('strength', 7, [], [lose('life')])),
      ),
      event('Tribute in Scrap | Tribut de ferraille', 'mine-wagon', INFAMY, everyone(lose('influence'))),
      power('Ramming Speed | Vitesse d’éperonnage', 'afterburn', 5, { boost: [battle('any', 3)] }),
      power('Weld the Wounds | Souder les plaies', 'auto-repair', 4, { effects: [gain('life', 2)] }),
    ]),
    [
      weapon('Keel Cleaver | Fend-quille', 'chainsaw', [battle('any', 2)]),
      armour('Crown of Girders | Couronne de poutrelles', 'sharp-crown', [
        battle('any', 1),
        at('levelUp', gain('life')),
      ]),
      event('Melt Them Down | À la fonte', 'foundry-bucket', gain('level')),
    ],
  ),
  ...deck(
    'the-pale-precentor',
    'nemesis',
    times(2, [
      enemy('Kneeling Host | Foule à genoux', 'kneeling', 'willpower', 3, {
        effects: [INFAMY],
        penalty: [CORRUPT],
      }),
      enemy('Bell of Bone | Cloche d’os', 'ringing-bell', 'willpower', 5, {
        effects: [gain('life')],
        penalty: [nemeses(INFAMY)],
      }),
      event(
        'Black Vespers | Vêpres noires',
        'evil-moon',
        INFAMY,
        nearby(test('willpower', 7, [], [CORRUPT])),
      ),
      event('Stolen Dreams | Rêves dérobés', 'night-sleep', INFAMY, nearby(lose('power'))),
      power('Crescendo', 'sonic-shout', 6, { boost: [extraDie('any')] }),
      power('Step Between Notes | Un pas entre deux notes', 'magic-portal', 3, { effects: [TELEPORT] }),
    ]),
    [
      weapon('Baton of Ruin | Baguette de ruine', 'skull-staff', [battle('any', 2)]),
      asset('Endless Score | Partition sans fin', 'musical-score', [at('beatCharacter', gain('life'))]),
      event('Conversion', 'puppet', test('best', 9, [gain('infamy', 3)], [gain('life')])),
    ],
  ),
  ...deck(
    'madame-shard',
    'nemesis',
    times(2, [
      enemy('Sleeper Agent | Agent dormant', 'domino-mask', 'cunning', 4, {
        effects: [INFAMY],
        penalty: [lose('influence', 2)],
      }),
      enemy('Glass Double | Double de verre', 'mirror-mirror', 'cunning', 5, {
        effects: [gain('life')],
        penalty: [nemeses(INFAMY)],
      }),
      event('Run on the Banks | Panique bancaire', 'bank', INFAMY, nearby(lose('influence', 2))),
      event(
        'Perfect Heist | Casse parfait',
        'lockpicks',
        INFAMY,
        nearby(test('cunning', 6, [], [lose('asset')])),
      ),
      power('Knife in the Smile | Le couteau sous le sourire', 'cloak-dagger', 5, {
        boost: [battle('any', 2), reroll('any')],
      }),
      power('Never There | Jamais là', 'invisible', 4, { boost: [battle('any', 1), ward('any')] }),
    ]),
    [
      weapon('Splinter Fan | Éventail d’éclats', 'handheld-fan', [battle('any', 2)]),
      asset('Web of Informers | Toile d’indicateurs', 'spider-web', [skill('any', 2), battle('any', 1)]),
      event('Name in Every Mouth | Un nom sur toutes les lèvres', 'sharp-lips', gain('infamy', 2)),
    ],
  ),
  ...deck(
    'the-brood-tide',
    'nemesis',
    times(2, [
      enemy('Egg Clutch | Couvée', 'egg-clutch', 'strength', 2, { effects: [INFAMY], icons: ['red'] }),
      enemy('Stalker Spawn | Rejeton traqueur', 'insect-jaws', 'cunning', 4, {
        effects: [gain('life')],
        penalty: [nemeses(INFAMY)],
      }),
      event(
        'Spore Fall | Pluie de spores',
        'pollen-dust',
        INFAMY,
        nearby(test('any', 8, [], [lose('life')])),
      ),
      event('Moulting | Mue', 'beetle-shell', choose([gain('best')], [INFAMY, gain('life')])),
      power('Countless | Innombrables', 'ants', 4, { boost: [extraDie('any')] }),
      power('Feeding Time | L’heure du repas', 'carnivore-mouth', 2, { effects: [INFAMY] }),
    ]),
    [
      weapon('Acid Glands | Glandes à acide', 'acid-blob', [battle('any', 2)]),
      armour('Chitin Ridges | Crêtes de chitine', 'dorsal-scales', [
        battle('any', 1),
        at('loseBattle', gain('nemesisCard')),
      ]),
      event(
        'A World Stripped Bare | Un monde rongé',
        'planet-core',
        roll({ 1: [INFAMY], 4: [gain('infamy', 3)] }),
      ),
    ],
  ),
];
