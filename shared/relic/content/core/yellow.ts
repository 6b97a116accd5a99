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
    enemy('Dock Cutpurse | Tire-laine des quais', 'robber', 'cunning', 2, {
      reward: [gain('influence', 2)],
      penalty: [lose('influence', 2)],
    }),
    enemy('Spy Mites | Acariens espions', 'nano-bot', 'cunning', 2, { icons: ['yellow'] }),
    enemy('Syndicate Runner | Passeur du Syndicat', 'running-ninja', 'cunning', 3, {
      reward: [gain('influence')],
    }),
    enemy('Vent Crawler | Rampant des gaines', 'alien-bug', 'cunning', 3, { penalty: [lose('trophy')] }),
    enemy('False Beacon | Fausse balise', 'distress-signal', 'cunning', 3, {
      reward: [gain('power')],
      penalty: [lose('influence')],
    }),
    enemy('Glass Mantis | Mante de verre', 'praying-mantis', 'cunning', 4, { reward: [gain('life')] }),
    enemy('Corsair Skiff | Esquif corsaire', 'interceptor-ship', 'cunning', 4, {
      reward: [gain('influence', 3)],
      penalty: [lose('asset')],
    }),
    enemy('Face Thief | Voleur de visages', 'android-mask', 'cunning', 4, {
      reward: [gain('power')],
      penalty: [CORRUPT],
    }),
    enemy('Contract Killer | Tueuse à gages', 'hooded-assassin', 'cunning', 5, {
      reward: [gain('wargear')],
      penalty: [lose('life')],
    }),
    enemy('Rogue Intelligence | Intelligence renégate', 'artificial-intelligence', 'cunning', 5, {
      reward: [gain('power', 2)],
      penalty: [lose('power')],
    }),
    enemy('Syndicate Matron | Matrone du Syndicat', 'spider-mask', 'cunning', 6, {
      reward: [gain('completed')],
      penalty: [lose('influence', 3)],
    }),
    enemy('Phantom Frigate | Frégate fantôme', 'stealth-bomber', 'cunning', 8, {
      reward: [gain('cunning')],
      penalty: [MISS_TURN],
    }),
    enemy('Hired Muscle | Gros bras', 'bully-minion', 'strength', 4, { reward: [gain('influence')] }),
    enemy('Dream Pedlar | Colporteur de rêves', 'smoking-orb', 'willpower', 3, {
      reward: [gain('influence', 2)],
    }),
  ]),
  times(2, [
    event(
      'Customs Sweep | Rafle des douanes',
      'cctv-camera',
      test('cunning', 7, [gain('influence')], [lose('influence', 2)]),
    ),
    event('Market Boom | Marché en fièvre', 'profit', gain('influence', 2), everyone(gain('influence'))),
    event('Minefield | Champ de mines', 'minefield', test('cunning', 8, [gain('power')], [lose('life')])),
    event('Intercepted Orders | Ordres interceptés', 'encrypted-channel', gain('influence'), NEW_MISSION),
    event('Old Debt | Vieille dette', 'contract', choose([lose('influence', 2)], [lose('life')])),
    encounter('Retired Smuggler | Contrebandière rangée', 'eyepatch', may(4, gain('cunning')), {
      once: true,
    }),
    encounter('Black Market | Marché noir', 'trade', may(3, gain('wargear'))),
    encounter('Tramp Freighter | Cargo vagabond', 'space-shuttle', may(1, TELEPORT)),
    encounter('Sealed Vault | Coffre scellé', 'strongbox', test('cunning', 9, [gain('influence', 5)]), {
      once: true,
    }),
    weapon('Needle Pistol | Pistolet à aiguilles', 'ray-gun', [battle('cunning', 2)]),
    armour('Shimmer Cloak | Cape chatoyante', 'cloak', [battle('cunning', 1), skill('cunning', 1)]),
    charged('Decoy Swarm | Essaim de leurres', 'delivery-drone', 2, { boost: [extraDie('cunning')] }),
    asset('Stolen Star Chart | Carte stellaire volée', 'interstellar-path', [STRIDE]),
  ]),
);
