import { AMOUNT } from './choices.ts';

export const messages = {
  'relic.sequel.there': 'Sur place : {names}.',
  'relic.sequel.threats': 'Piochez {n, plural, one {# Menace} other {# Menaces}}.',
  'relic.sequel.imperium': 'Piochez {n, plural, one {# carte Imperium} other {# cartes Imperium}}.',
  'relic.sequel.threshold': 'Le chemin du centre, sans retour.',
  'relic.sequel.unresolved': 'Vous n’y affrontez rien ce tour-ci.',
  'relic.sequel.trophies':
    'Prenez {n, plural, one {# point} other {# points}} de trophée (6 valent un niveau).',
  'relic.sequel.tied': 'L’adversaire reste, et votre tour continue.',
  'relic.sequel.engagementEnds': 'Vous ne résolvez plus rien ici.',
  'relic.sequel.fatal':
    'À 0 Vie, vous perdez votre main, vos trophées et {role, select, nemesis {la moitié de votre Infamie} other {votre Influence}}.',
  'relic.sequel.fight': 'Gagnez {n, plural, one {# point} other {# points}} de trophée, ou perdez 1 Vie.',
  'relic.sequel.attack': 'Au lieu d’explorer. Le perdant perd 1 Vie.',
  'relic.sequel.evade': 'Ils restent, et bloquent les rencontres et les atouts de la case.',
  'relic.sequel.foeWounded': '{foe} perd 1 Vie.',
  'relic.sequel.bounty': '{foe} touche votre prime.',
  'relic.sequel.duel': 'Au lieu d’explorer. Le vainqueur blesse ou vole le perdant.',
  'relic.sequel.defends': '{foe} doit égaler votre total, ou perdre le duel.',
  'relic.sequel.duelWon':
    'Vous gagnez le duel, et {on, select, strength {infligez 2 blessures} cunning {pouvez voler un atout} other {prenez une carte ou 3 Influence}}.',
  'relic.sequel.duelLost':
    '{foe} gagne le duel, et {on, select, strength {vous inflige 2 blessures} cunning {peut vous voler un atout} other {vous prend une carte ou 3 Influence}}.',
  'relic.sequel.affiliation': 'Vaut {worth} Influence. Il en faut {n} pour entrer au Palais.',
  'relic.sequel.champion': 'Son Champion : {card}.',
  'relic.sequel.cash': 'Cédez cette affiliation pour {worth} Influence.',
  'relic.sequel.leave': 'Perdez cette affiliation.',
  'relic.sequel.relic': 'Gardez 1 relique sur {n}. Une relique permet de passer le Gardien.',
  'relic.sequel.newCharacter': 'Repartez au niveau 0, avec vos atouts et vos missions.',
  'relic.sequel.descend':
    '{paid, select, true {Sautez un test de plus sur le chemin} other {Avancez sans cette case de plus}}.',
  'relic.brief.moves': 'Rejoint <b>{space}</b>.',
  'relic.brief.takes': 'Prend <b>{card}</b>.',
  'relic.brief.battle':
    '{outcome, select, win {Bat} loss {Perd contre} other {Égalité contre}} <b>{foe}</b>.',
  'relic.brief.gain': `+${AMOUNT}.`,
  'relic.brief.lose': `−${AMOUNT}.`,
  'relic.sequel.reaches': 'Mène à : {names}.',
  'relic.sequel.foeInfamy': '{foe} gagne {n} Infamie.',
  'relic.sequel.middle': 'Les Menaces y vont par deux ou trois, et le Gardien exige une relique.',
};
