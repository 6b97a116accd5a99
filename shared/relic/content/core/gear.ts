import {
  armour,
  asset,
  at,
  battle,
  type CardData,
  CORRUPT,
  charged,
  deck,
  encounter,
  enemy,
  evade,
  event,
  extraDie,
  gain,
  limit,
  lose,
  nemeses,
  reroll,
  STRIDE,
  skill,
  TELEPORT,
  times,
  ward,
  weapon,
  when,
} from './build.ts';

const APOSTATE = { apostate: true };

export const wargear: CardData[] = [
  ...deck(
    'wargear',
    'base',
    times(2, [
      weapon('Service Carbine | Carabine de service', 'laser-gun', [battle('any', 1)], { value: 3 }),
      weapon('Rivet Cannon | Canon à rivets', 'chaingun', [battle('strength', 3)], { value: 5 }),
      weapon('Psalm Staff | Bâton des psaumes', 'crescent-staff', [battle('willpower', 3)], { value: 5 }),
      weapon('Long Rifle | Fusil long', 'laser-precision', [battle('cunning', 3)], { value: 5 }),
      charged('Plasma Lance | Lance à plasma', 'plasma-bolt', 3, {
        slot: 'weapon',
        boost: [battle('any', 4)],
        value: 4,
      }),
      armour('Void Suit | Scaphandre du vide', 'space-suit', [battle('any', 1)], { value: 4 }),
      armour('Ablative Plate | Plaques ablatives', 'layered-armor', [ward('strength')], { value: 3 }),
      charged('Field Projector | Projecteur de champ', 'energy-shield', 3, {
        slot: 'armour',
        boost: [battle('any', 1), ward('any')],
        value: 2,
      }),
      charged('Trauma Kit | Trousse d’urgence', 'first-aid-kit', 3, { effects: [gain('life')], value: 2 }),
      asset('Survey Visor | Visière d’arpenteur', 'night-vision', [skill('any', 1)], { value: 3 }),
      asset('Jump Pack | Réacteur dorsal', 'jetpack', [STRIDE, evade('strength')], { value: 3 }),
      asset('Targeting Eye | Œil de visée', 'cyber-eye', [reroll('any')], { value: 5 }),
    ]),
  ),
  ...deck(
    'wargear',
    'nemesis',
    times(2, [
      weapon('Weeping Sabre | Sabre pleureur', 'dripping-sword', [battle('any', 2)], {
        value: 3,
        ...APOSTATE,
      }),
      weapon(
        'Marrow Gun | Fusil à moelle',
        'marrow-drain',
        [battle('strength', 2), at('winBattle', gain('influence'))],
        { value: 4, ...APOSTATE },
      ),
      armour(
        'Living Carapace | Carapace vivante',
        'armoured-shell',
        [battle('any', 2), at('loseBattle', CORRUPT)],
        { value: 3, ...APOSTATE },
      ),
      asset('Choir Mask | Masque du Chœur', 'ceremonial-mask', [skill('any', 2)], { value: 3, ...APOSTATE }),
      charged('Black Serum | Sérum noir', 'skull-with-syringe', 2, {
        boost: [extraDie('any'), skill('any', 3)],
        value: 2,
        ...APOSTATE,
      }),
      charged('Counterfeit Mint | Presse à fausse monnaie', 'two-coins', 3, {
        effects: [gain('influence', 2)],
        value: 3,
        ...APOSTATE,
      }),
      weapon(
        'Shock Baton | Matraque à décharge',
        'telescopic-baton',
        [battle('strength', 1), battle('cunning', 2)],
        { value: 3 },
      ),
      weapon('Censer Flail | Fléau encensoir', 'flail', [battle('strength', 2), battle('willpower', 2)], {
        value: 4,
      }),
      armour('Null Helm | Heaume de néant', 'robot-helmet', [ward('willpower'), skill('willpower', 1)], {
        value: 3,
      }),
      asset('Signal Jammer | Brouilleur', 'aerial-signal', [evade('cunning'), skill('cunning', 1)], {
        value: 2,
      }),
      charged('Flash Bombs | Bombes aveuglantes', 'flash-grenade', 3, {
        boost: [battle('any', 2)],
        value: 2,
      }),
      charged('Fold Engine | Moteur à plis', 'portal', 2, { effects: [TELEPORT], value: 4 }),
    ]),
  ),
];

export const apostateThreats: CardData[] = [
  ...deck('red', 'nemesis', [
    weapon(
      'Butcher’s Hook | Croc de boucher',
      'meat-hook',
      [battle('strength', 3), skill('willpower', -1)],
      APOSTATE,
    ),
    asset('Rust Idol | Idole de rouille', 'totem-head', [at('winBattle', gain('influence'))], APOSTATE),
    enemy('Turncoat Captain | Capitaine félon', 'pirate-captain', 'strength', 5, {
      reward: [nemeses(lose('infamy', 2))],
    }),
  ]),
  ...deck('blue', 'nemesis', [
    asset(
      'Whispering Skull | Crâne qui murmure',
      'skull-in-jar',
      [battle('willpower', 2), limit('power', 1)],
      APOSTATE,
    ),
    charged('Heretic’s Hymnal | Psautier hérétique', 'black-book', 3, {
      effects: [gain('power')],
      ...APOSTATE,
    }),
    event('Dark Tidings | Sombres nouvelles', 'raven', gain('power'), nemeses(gain('infamy'))),
  ]),
  ...deck('yellow', 'nemesis', [
    asset(
      'Syndicate Brand | Marque du Syndicat',
      'barbed-star',
      [battle('cunning', 2), evade('cunning')],
      APOSTATE,
    ),
    asset('Loaded Dice | Dés pipés', 'dice-fire', [reroll('any'), skill('cunning', 1)], APOSTATE),
    encounter('Bounty Office | Bureau des primes', 'wanted-reward', when('trophy', 4, gain('influence', 3))),
  ]),
];

export const relics: CardData[] = [
  ...deck('relic', 'base', [
    weapon('Dawnbreaker | Brise-l’aube', 'shining-sword', [battle('any', 3)]),
    weapon('Hammer of the First Forge | Marteau de la Première Forge', 'gear-hammer', [
      extraDie('strength'),
      battle('any', 1),
    ]),
    weapon('Sceptre of Quiet | Sceptre du Silence', 'winged-scepter', [
      extraDie('willpower'),
      battle('any', 1),
    ]),
    weapon('The Last Word | Le Dernier Mot', 'gun-rose', [extraDie('cunning'), battle('any', 1)]),
    armour('Aegis of the Exodus | Égide de l’Exode', 'winged-shield', [ward('any')]),
    armour('Starforged Mail | Cotte d’étoile', 'scale-mail', [battle('any', 2)]),
    armour('Pilgrim’s Shroud | Suaire du pèlerin', 'wing-cloak', [evade('any'), skill('any', 1)]),
    asset('Founder’s Astrolabe | Astrolabe du Fondateur', 'astrolabe', [STRIDE, skill('any', 1)]),
    asset('Crown of Nine Moons | Couronne aux neuf lunes', 'jewel-crown', [
      at('turnStart', gain('influence')),
    ]),
    asset('The Patient Engine | Le Moteur patient', 'clockwork', [reroll('any'), battle('any', 1)]),
    asset('Heart of a Comet | Cœur de comète', 'mineral-heart', [at('winBattle', gain('life'))]),
    asset('Library Seed | Graine-bibliothèque', 'holosphere', [
      limit('power', 1),
      at('winBattle', gain('power')),
    ]),
    asset('Lantern of True North | Lanterne du vrai nord', 'lantern-flame', [skill('any', 2)]),
    asset('Giant’s Knuckle | Phalange de géant', 'metal-hand', [battle('strength', 2), skill('strength', 3)]),
    asset('Martyr’s Halo | Nimbe du martyr', 'spiked-halo', [battle('willpower', 2), skill('willpower', 3)]),
    asset('Key to Every Door | Clé de toutes les portes', 'star-key', [
      battle('cunning', 2),
      skill('cunning', 3),
    ]),
    asset('Chalice of Rain | Calice de pluie', 'holy-grail', [
      at('levelUp', lose('corruption'), gain('life')),
    ]),
    asset('Banner of the Lost Fleet | Bannière de la Flotte perdue', 'tattered-banner', [
      battle('any', 1),
      limit('asset', 2),
    ]),
  ]),
  ...deck('relic', 'nemesis', [
    weapon('Sun Eater | Mange-soleil', 'reaper-scythe', [extraDie('any')], APOSTATE),
    armour(
      'Skin of the Eclipse | Peau d’éclipse',
      'nested-eclipses',
      [battle('any', 3), at('loseBattle', CORRUPT)],
      APOSTATE,
    ),
    asset('Eye of the Hollow | Œil du Creux', 'burning-eye', [skill('any', 3)], APOSTATE),
    asset(
      'Usurper’s Ring | Anneau de l’usurpateur',
      'power-ring',
      [at('winBattle', gain('influence', 2))],
      APOSTATE,
    ),
    asset('Warden’s Horn | Cor du Veilleur', 'mighty-horn', [
      battle('any', 1),
      at('levelUp', nemeses(lose('infamy'))),
    ]),
    asset('Hourglass of Second Chances | Sablier des secondes chances', 'sands-of-time', [
      skill('any', 1),
      at('loseBattle', gain('power')),
    ]),
    asset('Gyre of Balance | Gyre d’équilibre', 'gyroscope', [at('levelUp', gain('worst'))]),
  ]),
];

/** What some characters start with. */
export const kits: CardData[] = deck('kit', 'base', [
  weapon('Boarding Axe | Hache d’abordage', 'fire-axe', [battle('strength', 1)]),
  weapon('Pocket Derringer | Derringer de poche', 'pistol-gun', [battle('cunning', 1)]),
  charged('Surgeon’s Bag | Sacoche de chirurgien', 'medical-pack-alt', 2, { effects: [gain('life', 2)] }),
  charged('Tool Drone | Drone à outils', 'mono-wheel-robot', 3, {
    boost: [battle('any', 1), skill('any', 2)],
  }),
]);
