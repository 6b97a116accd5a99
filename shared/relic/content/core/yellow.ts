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
  lose,
  MISS_TURN,
  may,
  NEW_MISSION,
  STRIDE,
  skill,
  TELEPORT,
  test,
  times,
  weapon,
} from './build.ts';

/** The Glass Syndicate: thieves, assassins and clever vermin. */
export const yellow: CardData[] = deck(
  'yellow',
  'base',
  times(3, [
    enemy('dock-cutpurse', 'robber', 'cunning', 2, {
      reward: [gain('influence', 2)],
      penalty: [lose('influence', 2)],
    }),
    enemy('spy-mites', 'nano-bot', 'cunning', 2, { icons: ['yellow'] }),
    enemy('syndicate-runner', 'running-ninja', 'cunning', 3, {
      reward: [gain('influence')],
    }),
    enemy('vent-crawler', 'alien-bug', 'cunning', 3, { penalty: [lose('trophy')] }),
    enemy('false-beacon', 'distress-signal', 'cunning', 3, {
      reward: [gain('power')],
      penalty: [lose('influence')],
    }),
    enemy('glass-mantis', 'praying-mantis', 'cunning', 4, { reward: [gain('life')] }),
    enemy('corsair-skiff', 'interceptor-ship', 'cunning', 4, {
      reward: [gain('influence', 3)],
      penalty: [lose('asset')],
    }),
    enemy('face-thief', 'android-mask', 'cunning', 4, {
      reward: [gain('power')],
      penalty: [CORRUPT],
    }),
    enemy('contract-killer', 'hooded-assassin', 'cunning', 5, {
      reward: [gain('wargear')],
      penalty: [lose('life')],
    }),
    enemy('rogue-intelligence', 'artificial-intelligence', 'cunning', 5, {
      reward: [gain('power', 2)],
      penalty: [lose('power')],
    }),
    enemy('syndicate-matron', 'spider-mask', 'cunning', 6, {
      reward: [gain('completed')],
      penalty: [lose('influence', 3)],
    }),
    enemy('phantom-frigate', 'stealth-bomber', 'cunning', 8, {
      reward: [gain('cunning')],
      penalty: [MISS_TURN],
    }),
    enemy('hired-muscle', 'bully-minion', 'strength', 4, { reward: [gain('influence')] }),
    enemy('dream-pedlar', 'smoking-orb', 'willpower', 3, {
      reward: [gain('influence', 2)],
    }),
  ]),
  times(2, [
    event('customs-sweep', 'cctv-camera', test('cunning', 7, [gain('influence')], [lose('influence', 2)])),
    event('market-boom', 'profit', gain('influence', 2), everyone(gain('influence'))),
    event('minefield', 'minefield', test('cunning', 8, [gain('power')], [lose('life')])),
    event('intercepted-orders', 'encrypted-channel', gain('influence'), NEW_MISSION),
    event('old-debt', 'contract', choose([lose('influence', 2)], [lose('life')])),
    encounter('retired-smuggler', 'eyepatch', may(4, gain('cunning')), {
      once: true,
    }),
    encounter('black-market', 'trade', may(3, gain('wargear'))),
    encounter('tramp-freighter', 'space-shuttle', may(1, TELEPORT)),
    encounter('sealed-vault', 'strongbox', test('cunning', 9, [gain('influence', 5)]), {
      once: true,
    }),
    weapon('needle-pistol', 'ray-gun', [battle('cunning', 2)]),
    armour('shimmer-cloak', 'cloak', [battle('cunning', 1), skill('cunning', 1)]),
    charged('decoy-swarm', 'delivery-drone', 2, { boost: [extraDie('cunning')] }),
    asset('stolen-star-chart', 'interstellar-path', [STRIDE]),
  ]),
);
