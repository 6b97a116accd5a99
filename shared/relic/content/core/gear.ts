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
      weapon('service-carbine', 'laser-gun', [battle('any', 1)], { value: 3 }),
      weapon('rivet-cannon', 'chaingun', [battle('strength', 3)], { value: 5 }),
      weapon('psalm-staff', 'crescent-staff', [battle('willpower', 3)], { value: 5 }),
      weapon('long-rifle', 'laser-precision', [battle('cunning', 3)], { value: 5 }),
      charged('plasma-lance', 'plasma-bolt', 3, {
        slot: 'weapon',
        boost: [battle('any', 4)],
        value: 4,
      }),
      armour('void-suit', 'space-suit', [battle('any', 1)], { value: 4 }),
      armour('ablative-plate', 'layered-armor', [ward('strength')], { value: 3 }),
      charged('field-projector', 'energy-shield', 3, {
        slot: 'armour',
        boost: [battle('any', 1), ward('any')],
        value: 2,
      }),
      charged('trauma-kit', 'first-aid-kit', 3, { effects: [gain('life')], value: 2 }),
      asset('survey-visor', 'night-vision', [skill('any', 1)], { value: 3 }),
      asset('jump-pack', 'jetpack', [STRIDE, evade('strength')], { value: 3 }),
      asset('targeting-eye', 'cyber-eye', [reroll('any')], { value: 5 }),
    ]),
  ),
  ...deck(
    'wargear',
    'nemesis',
    times(2, [
      weapon('weeping-sabre', 'dripping-sword', [battle('any', 2)], {
        value: 3,
        ...APOSTATE,
      }),
      weapon('marrow-gun', 'marrow-drain', [battle('strength', 2), at('winBattle', gain('influence'))], {
        value: 4,
        ...APOSTATE,
      }),
      armour('living-carapace', 'armoured-shell', [battle('any', 2), at('loseBattle', CORRUPT)], {
        value: 3,
        ...APOSTATE,
      }),
      asset('choir-mask', 'ceremonial-mask', [skill('any', 2)], { value: 3, ...APOSTATE }),
      charged('black-serum', 'skull-with-syringe', 2, {
        boost: [extraDie('any'), skill('any', 3)],
        value: 2,
        ...APOSTATE,
      }),
      charged('counterfeit-mint', 'two-coins', 3, {
        effects: [gain('influence', 2)],
        value: 3,
        ...APOSTATE,
      }),
      weapon('shock-baton', 'telescopic-baton', [battle('strength', 1), battle('cunning', 2)], { value: 3 }),
      weapon('censer-flail', 'flail', [battle('strength', 2), battle('willpower', 2)], {
        value: 4,
      }),
      armour('null-helm', 'robot-helmet', [ward('willpower'), skill('willpower', 1)], {
        value: 3,
      }),
      asset('signal-jammer', 'aerial-signal', [evade('cunning'), skill('cunning', 1)], {
        value: 2,
      }),
      charged('flash-bombs', 'flash-grenade', 3, {
        boost: [battle('any', 2)],
        value: 2,
      }),
      charged('fold-engine', 'portal', 2, { effects: [TELEPORT], value: 4 }),
    ]),
  ),
];

export const apostateThreats: CardData[] = [
  ...deck('red', 'nemesis', [
    weapon('butchers-hook', 'meat-hook', [battle('strength', 3), skill('willpower', -1)], APOSTATE),
    asset('rust-idol', 'totem-head', [at('winBattle', gain('influence'))], APOSTATE),
    enemy('turncoat-captain', 'pirate-captain', 'strength', 5, {
      reward: [nemeses(lose('infamy', 2))],
    }),
  ]),
  ...deck('blue', 'nemesis', [
    asset('whispering-skull', 'skull-in-jar', [battle('willpower', 2), limit('power', 1)], APOSTATE),
    charged('heretics-hymnal', 'black-book', 3, {
      effects: [gain('power')],
      ...APOSTATE,
    }),
    event('dark-tidings', 'raven', gain('power'), nemeses(gain('infamy'))),
  ]),
  ...deck('yellow', 'nemesis', [
    asset('syndicate-brand', 'barbed-star', [battle('cunning', 2), evade('cunning')], APOSTATE),
    asset('loaded-dice', 'dice-fire', [reroll('any'), skill('cunning', 1)], APOSTATE),
    encounter('bounty-office', 'wanted-reward', when('trophy', 4, gain('influence', 3))),
  ]),
];

export const relics: CardData[] = [
  ...deck('relic', 'base', [
    weapon('dawnbreaker', 'shining-sword', [battle('any', 3)]),
    weapon('hammer-of-the-first-forge', 'gear-hammer', [extraDie('strength'), battle('any', 1)]),
    weapon('sceptre-of-quiet', 'winged-scepter', [extraDie('willpower'), battle('any', 1)]),
    weapon('the-last-word', 'gun-rose', [extraDie('cunning'), battle('any', 1)]),
    armour('aegis-of-the-exodus', 'winged-shield', [ward('any')]),
    armour('starforged-mail', 'scale-mail', [battle('any', 2)]),
    armour('pilgrims-shroud', 'wing-cloak', [evade('any'), skill('any', 1)]),
    asset('founders-astrolabe', 'astrolabe', [STRIDE, skill('any', 1)]),
    asset('crown-of-nine-moons', 'jewel-crown', [at('turnStart', gain('influence'))]),
    asset('the-patient-engine', 'clockwork', [reroll('any'), battle('any', 1)]),
    asset('heart-of-a-comet', 'mineral-heart', [at('winBattle', gain('life'))]),
    asset('library-seed', 'holosphere', [limit('power', 1), at('winBattle', gain('power'))]),
    asset('lantern-of-true-north', 'lantern-flame', [skill('any', 2)]),
    asset('giants-knuckle', 'metal-hand', [battle('strength', 2), skill('strength', 3)]),
    asset('martyrs-halo', 'spiked-halo', [battle('willpower', 2), skill('willpower', 3)]),
    asset('key-to-every-door', 'star-key', [battle('cunning', 2), skill('cunning', 3)]),
    asset('chalice-of-rain', 'holy-grail', [at('levelUp', lose('corruption'), gain('life'))]),
    asset('banner-of-the-lost-fleet', 'tattered-banner', [battle('any', 1), limit('asset', 2)]),
  ]),
  ...deck('relic', 'nemesis', [
    weapon('sun-eater', 'reaper-scythe', [extraDie('any')], APOSTATE),
    armour('skin-of-the-eclipse', 'nested-eclipses', [battle('any', 3), at('loseBattle', CORRUPT)], APOSTATE),
    asset('eye-of-the-hollow', 'burning-eye', [skill('any', 3)], APOSTATE),
    asset('usurpers-ring', 'power-ring', [at('winBattle', gain('influence', 2))], APOSTATE),
    asset('wardens-horn', 'mighty-horn', [battle('any', 1), at('levelUp', nemeses(lose('infamy')))]),
    asset('hourglass-of-second-chances', 'sands-of-time', [skill('any', 1), at('loseBattle', gain('power'))]),
    asset('gyre-of-balance', 'gyroscope', [at('levelUp', gain('worst'))]),
  ]),
];

/** What some characters start with. */
export const kits: CardData[] = deck('kit', 'base', [
  weapon('boarding-axe', 'fire-axe', [battle('strength', 1)]),
  weapon('pocket-derringer', 'pistol-gun', [battle('cunning', 1)]),
  charged('surgeons-bag', 'medical-pack-alt', 2, { effects: [gain('life', 2)] }),
  charged('tool-drone', 'mono-wheel-robot', 3, {
    boost: [battle('any', 1), skill('any', 2)],
  }),
]);
