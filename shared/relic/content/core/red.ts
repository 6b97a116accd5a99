import {
  armour,
  asset,
  battle,
  type CardData,
  charged,
  choose,
  deck,
  encounter,
  enemy,
  event,
  extraDie,
  gain,
  limit,
  lose,
  may,
  NEW_MISSION,
  nearby,
  nemeses,
  roll,
  skill,
  test,
  times,
  weapon,
} from './build.ts';

/** The Rustborn: raiders, war machines and beasts. */
export const red: CardData[] = deck(
  'red',
  'base',
  times(3, [
    enemy('Scrap Hound | Molosse de ferraille', 'hound', 'strength', 2, { reward: [gain('influence')] }),
    enemy('Hull Ticks | Tiques de coque', 'tick', 'strength', 2, { icons: ['red'] }),
    enemy('Rustborn Raider | Pillard de la Rouille', 'bandit', 'strength', 3, {
      reward: [gain('influence')],
      penalty: [lose('influence')],
    }),
    enemy('Slag Drone | Drone à scories', 'spider-bot', 'strength', 3, { reward: [gain('power')] }),
    enemy('Boarding Gang | Bande d’abordage', 'dark-squad', 'strength', 3, {
      reward: [gain('influence', 2)],
    }),
    enemy('Furnace Brute | Brute des fourneaux', 'brute', 'strength', 4, { reward: [gain('influence', 2)] }),
    enemy('Torch Trooper | Soldat incendiaire', 'flamethrower-soldier', 'strength', 4, {
      penalty: [lose('power')],
    }),
    enemy('Crater Worm | Ver des cratères', 'worm-mouth', 'strength', 4, { reward: [gain('life')] }),
    enemy('Stray Gun Walker | Tourelle errante', 'walking-turret', 'strength', 5, {
      reward: [gain('wargear')],
    }),
    enemy('Rustborn Warlord | Seigneur de la Rouille', 'warlord-helmet', 'strength', 5, {
      reward: [gain('influence', 3)],
      penalty: [lose('influence', 2)],
    }),
    enemy('Siege Automaton | Automate de siège', 'battle-mech', 'strength', 6, {
      reward: [gain('completed')],
      penalty: [lose('asset')],
    }),
    enemy('Foundry Colossus | Colosse de fonderie', 'robot-golem', 'strength', 8, {
      reward: [gain('strength')],
      penalty: [lose('life')],
    }),
    enemy('War Drummer | Tambour de guerre', 'drum', 'willpower', 3, {
      icons: ['red'],
      reward: [gain('power')],
    }),
    enemy('Wreck Sniper | Tireur des épaves', 'dead-eye', 'cunning', 4, { reward: [gain('influence')] }),
  ]),
  times(2, [
    event(
      'Meteor Squall | Grain de météores',
      'burning-meteor',
      nearby(test('cunning', 6, [], [lose('life')])),
    ),
    event(
      'Hull Breach | Brèche dans la coque',
      'airtight-hatch',
      test('strength', 7, [gain('influence', 2)], [lose('life')]),
    ),
    event('Supply Drop | Largage de vivres', 'parachute', choose([gain('life', 2)], [gain('influence', 3)])),
    event('Call to Arms | Appel aux armes', 'rally-the-troops', gain('power'), NEW_MISSION),
    event(
      'Counter-Offensive | Contre-offensive',
      'missile-swarm',
      gain('influence', 2),
      nemeses(lose('infamy')),
    ),
    encounter('Drill Sergeant | Sergent instructeur', 'sergeant', may(4, gain('strength')), { once: true }),
    encounter(
      'Fighting Pit | Fosse de combat',
      'arena',
      may(0, test('strength', 9, [gain('influence', 4)], [lose('life')])),
    ),
    encounter('Field Hospital | Hôpital de campagne', 'medical-pack', may(1, gain('life', 2))),
    encounter(
      'Gutted Cruiser | Croiseur éventré',
      'ship-wreck',
      roll({ 1: [lose('life')], 2: [gain('influence', 2)], 5: [gain('wargear')] }),
      { once: true },
    ),
    weapon('Breaching Maul | Masse de brèche', '3d-hammer', [battle('strength', 2)]),
    armour('Hull-Plate Vest | Gilet en tôle de coque', 'armor-vest', [
      battle('strength', 1),
      skill('strength', 1),
    ]),
    charged('Mining Charges | Charges de mine', 'dynamite', 2, { boost: [extraDie('strength')] }),
    asset('Cargo Mule | Mule de fret', 'tracked-robot', [limit('asset', 3)]),
  ]),
);
