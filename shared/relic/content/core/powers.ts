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
  type NameId,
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
    power('second-wind', 'heart-plus', 1, { effects: [gain('life', 2)] }),
    power('blind-jump', 'teleport', 1, { effects: [TELEPORT] }),
    power('all-or-nothing', 'rolling-dices', 1, { boost: [extraDie('any')] }),
    power('called-in-favour', 'shaking-hands', 2, { effects: [gain('influence', 3)] }),
    power('clean-conscience', 'enlightenment', 2, { effects: [lose('corruption')] }),
    power('perfect-focus', 'concentration-orb', 2, { boost: [skill('any', 4)] }),
    power('red-mist', 'enrage', 3, { boost: [battle('strength', 3)] }),
    power('iron-litany', 'prayer', 3, { boost: [battle('willpower', 3)] }),
    power('feint', 'misdirection', 3, { boost: [battle('cunning', 3)] }),
    power('brace-for-impact', 'shield-impact', 4, {
      boost: [battle('any', 1), ward('any')],
    }),
    power('new-orders', 'radio-tower', 4, { effects: [gain('influence'), NEW_MISSION] }),
    power('covering-fire', 'laser-burst', 4, { boost: [battle('any', 2)] }),
    power('foresight', 'third-eye', 5, { boost: [reroll('any'), battle('any', 1)] }),
    power('steady-hands', 'hand-grip', 5, { boost: [skill('any', 2)] }),
    power('propaganda', 'megaphone', 5, {
      effects: [gain('influence'), nemeses(lose('infamy'))],
    }),
    power('forbidden-lore', 'evil-book', 6, { effects: [gain('worst'), CORRUPT] }),
    power('field-dressing', 'bandage-roll', 6, { effects: [gain('life')] }),
    power('homing-beacon', 'radar-dish', 6, { effects: [goTo('sanctuary')] }),
  ]),
);

function taint(id: NameId, icon: string, value: number, does: Pick<Draft, 'traits' | 'effects'>): Draft {
  return { ...named(id, icon), type: 'corruption', value, ...does };
}

export const corruptions: CardData[] = deck(
  'corruption',
  'base',
  times(2, [
    taint('night-terrors', 'screaming', 1, { traits: [skill('willpower', -1)] }),
    taint('shaking-hands', 'severed-hand', 1, { traits: [skill('cunning', -1)] }),
    taint('coughing-ash', 'lungs', 1, { effects: [lose('life')] }),
    taint('bone-spurs', 'spinal-coil', 2, {
      traits: [battle('strength', 1), skill('any', -1)],
    }),
    taint('bloodlust', 'bestial-fangs', 2, {
      traits: [forbid('evade'), battle('cunning', -1)],
    }),
    taint('shunned', 'interdiction', 2, { effects: [lose('influence', 3)] }),
    taint('third-eye', 'sunken-eye', 3, {
      traits: [limit('power', 1), battle('willpower', -1)],
    }),
    taint('withered-arm', 'skeletal-hand', 3, {
      traits: [battle('strength', -1), limit('asset', -1)],
    }),
    taint('holes-in-memory', 'brain-leak', 3, { traits: [limit('power', -1)] }),
    taint('cursed-luck', 'cursed-star', 4, { traits: [forbid('substitute')] }),
    taint('glass-skin', 'cracked-glass', 4, {
      traits: [at('loseBattle', lose('influence', 2))],
    }),
    taint('fugue', 'spiral-tentacle', 4, { effects: [lose('trophy'), MISS_TURN] }),
    taint('hollow-hunger', 'gluttonous-smile', 5, {
      traits: [at('turnStart', lose('influence')), battle('any', 1)],
    }),
    taint('unravelling', 'disintegrate', 5, { effects: [lose('best'), lose('life')] }),
    taint('the-song-within', 'inner-self', 5, { traits: [battle('any', -2)] }),
  ]),
);
