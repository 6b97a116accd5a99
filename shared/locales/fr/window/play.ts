import { orderStates } from '../dungeon/names.ts';
export const playWords = {
  menu: 'Menu',
  leave: 'Quitter la table',
  leaveDetail: 'La partie est déjà enregistrée.',
  round: 'Tour {round}',
  television: 'Affichage télévision',
  usualLayout: 'Affichage habituel',
  gameOver: 'Partie terminée',
  income: '+{income} par tour',
  wanderer: 'À {cost} pions menace, un monstre errant surgit à l’entrée.',
  undo: 'Annuler',
  redo: 'Rétablir',
  party: 'Équipe',
  monsters: 'Monstres à jouer',
  noMonsters: 'Plus aucun monstre à jouer.',
  objectives: '{count, plural, one {Objectif} other {Objectifs}}',
  roundsLeft: '{rounds, plural, one {Dernier tour} other {Encore # tours}}',
  objectiveMet: 'Accompli :',
  keys: 'Clés',
  hint: 'Conseil',
  lastRoll: 'Dernier jet',
  noRoll: 'Aucun dé n’a encore roulé.',
  chronicle: 'Chronique',
  earlier: 'Remonter plus loin',
  readAgain: 'Relire',
  sheetOf: 'Fiche et objets : {name}',
};

export const turnWords = { heroes: 'Aux héros', overlord: 'Au Seigneur' };

export const barWords = {
  label: 'Actions',
  pickHero: 'Qui joue ?',
  pickHeroDetail: 'L’ordre est libre.',
  pickMonster: 'Choisissez un monstre',
  pickMonsterDetail: 'Sur le plateau ou dans la liste.',
  undeclared: 'Choisissez une action ou une case.',
  movement: 'Mouvement restant',
  attacks: 'Attaques restantes',
  orders: 'Ordres restants',
  nextMonster: 'Monstre suivant',
  orderMenu: 'Ordres',
  swapMenu: 'Changer l’ordre',
  drinkMenu: 'Boire',
  pointForDetail: 'Survolez un choix pour voir son effet.',
  more: 'Autres',
  showResult: 'Voir le résultat',
};

export const statusWords = {
  potion:
    '{potion, select, vitality {Vitalité} power {Pouvoir} invisibility {Invisible} other {Invulnérable}}',
  swallowed: 'Dans le ventre',
  away: 'Hors de la carte',
  held: 'Sous prise',
  defended: 'À défendre',
  unconscious: 'Sans connaissance',
  playing: 'En train de jouer',
  interrupted: 'Tour interrompu',
  waiting: 'Doit jouer',
  done: 'A joué',
};

export const actionWords = {
  advance: 'Avance',
  battle: 'Combat',
  run: 'Court',
  ready: 'Se prépare',
};

export const orderWords = {
  ...orderStates,
  searchTraps: 'Détecte les pièges',
  searchPassages: 'Détecte les passages',
  revive: 'Ranime un allié',
};

export const guardWords = {
  label: 'En garde, me demander',
  sight: 'À la première vue',
  attack: 'Avant une attaque',
  step: 'À chaque pas',
};

export const askedWords = { heroes: 'Héros', overlord: 'Seigneur' };

export const questionWords = {
  orBoard: 'Ou cliquez sur une case marquée du plateau.',
  otherWays: 'Autres choix ({count})',
  pickDice: 'Choisissez {limit, plural, one {un dé} other {jusqu’à # dés}} à relancer.',
  reroll: 'Relancer {count, plural, one {# dé} other {# dés}}',
  keepRoll: 'Garder le jet',
  pickFaces: 'Lancez ces dés, puis cliquez sur la face obtenue par chacun.',
  facesLeft: 'Encore {count, plural, one {# dé} other {# dés}}',
  onlySurges:
    'Un X rate, mais les éclairs donnent de la menace. Ne cliquez que sur les faces qui en montrent.',
  goesOn: 'Si vous ne regardez pas les exploits, la partie reprend dans {seconds} s.',
  onlyForSecrecy: 'Rien à jouer. Cette pause ne sert qu’à garder votre main secrète, et passe d’elle-même.',
  wait: 'Attendre',
  confirmFaces: 'Valider le jet',
  declareTitle: 'Avec quelle action ?',
};
