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
    enemy('scrap-hound', 'hound', 'strength', 2, { reward: [gain('influence')] }),
    enemy('hull-ticks', 'tick', 'strength', 2, { icons: ['red'] }),
    enemy('rustborn-raider', 'bandit', 'strength', 3, {
      reward: [gain('influence')],
      penalty: [lose('influence')],
    }),
    enemy('slag-drone', 'spider-bot', 'strength', 3, { reward: [gain('power')] }),
    enemy('boarding-gang', 'dark-squad', 'strength', 3, {
      reward: [gain('influence', 2)],
    }),
    enemy('furnace-brute', 'brute', 'strength', 4, { reward: [gain('influence', 2)] }),
    enemy('torch-trooper', 'flamethrower-soldier', 'strength', 4, {
      penalty: [lose('power')],
    }),
    enemy('crater-worm', 'worm-mouth', 'strength', 4, { reward: [gain('life')] }),
    enemy('stray-gun-walker', 'walking-turret', 'strength', 5, {
      reward: [gain('wargear')],
    }),
    enemy('rustborn-warlord', 'warlord-helmet', 'strength', 5, {
      reward: [gain('influence', 3)],
      penalty: [lose('influence', 2)],
    }),
    enemy('siege-automaton', 'battle-mech', 'strength', 6, {
      reward: [gain('completed')],
      penalty: [lose('asset')],
    }),
    enemy('foundry-colossus', 'robot-golem', 'strength', 8, {
      reward: [gain('strength')],
      penalty: [lose('life')],
    }),
    enemy('war-drummer', 'drum', 'willpower', 3, {
      icons: ['red'],
      reward: [gain('power')],
    }),
    enemy('wreck-sniper', 'dead-eye', 'cunning', 4, { reward: [gain('influence')] }),
  ]),
  times(2, [
    event('meteor-squall', 'burning-meteor', nearby(test('cunning', 6, [], [lose('life')]))),
    event('hull-breach', 'airtight-hatch', test('strength', 7, [gain('influence', 2)], [lose('life')])),
    event('supply-drop', 'parachute', choose([gain('life', 2)], [gain('influence', 3)])),
    event('call-to-arms', 'rally-the-troops', gain('power'), NEW_MISSION),
    event('counter-offensive', 'missile-swarm', gain('influence', 2), nemeses(lose('infamy'))),
    encounter('drill-sergeant', 'sergeant', may(4, gain('strength')), { once: true }),
    encounter('fighting-pit', 'arena', may(0, test('strength', 9, [gain('influence', 4)], [lose('life')]))),
    encounter('field-hospital', 'medical-pack', may(1, gain('life', 2))),
    encounter(
      'gutted-cruiser',
      'ship-wreck',
      roll({ 1: [lose('life')], 2: [gain('influence', 2)], 5: [gain('wargear')] }),
      { once: true },
    ),
    weapon('breaching-maul', '3d-hammer', [battle('strength', 2)]),
    armour('hull-plate-vest', 'armor-vest', [battle('strength', 1), skill('strength', 1)]),
    charged('mining-charges', 'dynamite', 2, { boost: [extraDie('strength')] }),
    asset('cargo-mule', 'tracked-robot', [limit('asset', 3)]),
  ]),
);
