import {
  agent,
  armour,
  asset,
  battle,
  type CardData,
  charged,
  choose,
  deck,
  event,
  gain,
  lose,
  MISS_TURN,
  nearby,
  roll,
  STRIDE,
  skill,
  test,
  times,
  weapon,
} from './build.ts';

const INFAMY = gain('infamy');

/** What the nemeses meet. */
export const imperium: CardData[] = deck(
  'imperium',
  'nemesis',
  times(3, [
    agent('Militia Picket | Piquet de milice', 'brodie-helmet', 2, [gain('nemesisCard')]),
    agent('Tax Collector | Percepteur', 'take-my-money', 2, [INFAMY]),
    agent('Customs Cutter | Vedette des douanes', 'scout-ship', 3, [gain('life')]),
    agent('Line Infantry | Infanterie de ligne', 'guards', 3, [INFAMY], [lose('infamy')]),
    agent('Orbital Battery | Batterie orbitale', 'defense-satellite', 4, [INFAMY], [lose('asset')]),
    agent(
      'Witch Finder | Traqueur de sorciers',
      'plague-doctor-profile',
      4,
      [gain('nemesisCard')],
      [lose('infamy')],
    ),
  ]),
  times(2, [
    agent('Drop Commandos | Commandos largués', 'apollo-capsule', 5, [INFAMY], [lose('trophy')]),
    agent('Armoured Column | Colonne blindée', 'battle-tank', 5, [INFAMY, gain('life')], [lose('life')]),
    agent('Sector Governor | Gouverneur de secteur', 'caesar', 6, [gain('infamy', 2)], [lose('infamy')]),
    agent('Palace Paladin | Paladin du Palais', 'visored-helm', 7, [gain('infamy', 2)], [MISS_TURN]),
    agent('Ship of the Line | Vaisseau de ligne', 'dreadnought', 8, [gain('infamy', 3)], [lose('infamy', 2)]),
    event('Undefended Colony | Colonie sans défense', 'habitat-dome', choose([INFAMY], [gain('life', 2)])),
    event(
      'Ambush at the Relay | Embuscade au relais',
      'satellite-communication',
      test('best', 9, [INFAMY], [lose('life')]),
    ),
    event('Public Denial | Démenti officiel', 'newspaper', lose('infamy'), gain('nemesisCard')),
    event('Defector | Transfuge', 'backstab', gain('nemesisCard'), nearby(lose('influence'))),
    event('Blockade | Blocus', 'barrier', test('best', 8, [], [MISS_TURN])),
    event(
      'Rumours of Doom | Rumeurs de fin du monde',
      'worried-eyes',
      roll({ 1: [lose('infamy')], 2: [gain('life')], 5: [INFAMY] }),
    ),
    weapon('Captured Cannon | Canon capturé', 'anti-aircraft-gun', [battle('any', 1)]),
    armour('Looted Shield Array | Boucliers pillés', 'bolt-shield', [battle('any', 1), skill('any', 1)]),
    charged('Stolen Torpedoes | Torpilles volées', 'torpedo', 2, { boost: [battle('any', 3)] }),
    charged('Hospital Ship | Navire-hôpital', 'life-support', 2, { effects: [gain('life')] }),
    asset('Fleet Codes | Codes de la flotte', 'key-card', [STRIDE]),
  ]),
);
