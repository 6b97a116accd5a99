import {
  at,
  battle,
  type CardData,
  CORRUPT,
  type Draft,
  deck,
  extraDie,
  forbid,
  gain,
  goTo,
  limit,
  lose,
  MISS_TURN,
  NEW_MISSION,
  named,
  nemeses,
  power,
  reroll,
  skill,
  TELEPORT,
  times,
  ward,
} from './build.ts';

export const powers: CardData[] = deck(
  'power',
  'base',
  times(2, [
    power('Second Wind | Second souffle', 'heart-plus', 1, { effects: [gain('life', 2)] }),
    power('Blind Jump | Saut à l’aveugle', 'teleport', 1, { effects: [TELEPORT] }),
    power('All or Nothing | Quitte ou double', 'rolling-dices', 1, { boost: [extraDie('any')] }),
    power('Called-In Favour | Service rendu', 'shaking-hands', 2, { effects: [gain('influence', 3)] }),
    power('Clean Conscience | Conscience nette', 'enlightenment', 2, { effects: [lose('corruption')] }),
    power('Perfect Focus | Concentration parfaite', 'concentration-orb', 2, { boost: [skill('any', 4)] }),
    power('Red Mist | Voile rouge', 'enrage', 3, { boost: [battle('strength', 3)] }),
    power('Iron Litany | Litanie de fer', 'prayer', 3, { boost: [battle('willpower', 3)] }),
    power('Feint | Feinte', 'misdirection', 3, { boost: [battle('cunning', 3)] }),
    power('Brace for Impact | Parés pour l’impact', 'shield-impact', 4, {
      boost: [battle('any', 1), ward('any')],
    }),
    power('New Orders | Nouveaux ordres', 'radio-tower', 4, { effects: [gain('influence'), NEW_MISSION] }),
    power('Covering Fire | Tir de couverture', 'laser-burst', 4, { boost: [battle('any', 2)] }),
    power('Foresight | Prescience', 'third-eye', 5, { boost: [reroll('any'), battle('any', 1)] }),
    power('Steady Hands | Mains sûres', 'hand-grip', 5, { boost: [skill('any', 2)] }),
    power('Propaganda | Propagande', 'megaphone', 5, {
      effects: [gain('influence'), nemeses(lose('infamy'))],
    }),
    power('Forbidden Lore | Savoir interdit', 'evil-book', 6, { effects: [gain('worst'), CORRUPT] }),
    power('Field Dressing | Pansement de fortune', 'bandage-roll', 6, { effects: [gain('life')] }),
    power('Homing Beacon | Balise de retour', 'radar-dish', 6, { effects: [goTo('sanctuary')] }),
  ]),
);

function taint(names: string, icon: string, value: number, does: Pick<Draft, 'traits' | 'effects'>): Draft {
  return { ...named(names, icon), type: 'corruption', value, ...does };
}

export const corruptions: CardData[] = deck(
  'corruption',
  'base',
  times(2, [
    taint('Night Terrors | Terreurs nocturnes', 'screaming', 1, { traits: [skill('willpower', -1)] }),
    taint('Shaking Hands | Mains tremblantes', 'severed-hand', 1, { traits: [skill('cunning', -1)] }),
    taint('Coughing Ash | Toux de cendre', 'lungs', 1, { effects: [lose('life')] }),
    taint('Bone Spurs | Éperons d’os', 'spinal-coil', 2, {
      traits: [battle('strength', 1), skill('any', -1)],
    }),
    taint('Bloodlust | Soif de sang', 'bestial-fangs', 2, {
      traits: [forbid('evade'), battle('cunning', -1)],
    }),
    taint('Shunned | Paria', 'interdiction', 2, { effects: [lose('influence', 3)] }),
    taint('Third Eye | Troisième œil', 'sunken-eye', 3, {
      traits: [limit('power', 1), battle('willpower', -1)],
    }),
    taint('Withered Arm | Bras flétri', 'skeletal-hand', 3, {
      traits: [battle('strength', -1), limit('asset', -1)],
    }),
    taint('Holes in Memory | Trous de mémoire', 'brain-leak', 3, { traits: [limit('power', -1)] }),
    taint('Cursed Luck | Guigne', 'cursed-star', 4, { traits: [forbid('substitute')] }),
    taint('Glass Skin | Peau de verre', 'cracked-glass', 4, {
      traits: [at('loseBattle', lose('influence', 2))],
    }),
    taint('Fugue | Fugue', 'spiral-tentacle', 4, { effects: [lose('trophy'), MISS_TURN] }),
    taint('Hollow Hunger | Faim creuse', 'gluttonous-smile', 5, {
      traits: [at('turnStart', lose('influence')), battle('any', 1)],
    }),
    taint('Unravelling | Effilochage', 'disintegrate', 5, { effects: [lose('best'), lose('life')] }),
    taint('The Song Within | Le chant intérieur', 'inner-self', 5, { traits: [battle('any', -2)] }),
  ]),
);
