import type { Bilingual } from '../../shared/core/text.ts';
import type { Action, GuardMode, OrderKind, Side } from '../../shared/dungeon/vocabulary.ts';

export const playWords = {
  menu: { en: 'Menu', fr: 'Menu' },
  leave: { en: 'Leave the table', fr: 'Quitter la table' },
  leaveDetail: { en: 'The game is already saved.', fr: 'La partie est déjà enregistrée.' },
  round: { en: 'Round {round}', fr: 'Tour {round}' },
  gameOver: { en: 'Game over', fr: 'Partie terminée' },
  income: { en: '+{income} a turn', fr: '+{income} par tour' },
  wanderer: {
    en: 'At {cost} threat, a wandering monster arrives at the entrance.',
    fr: 'À {cost} pions menace, un monstre errant surgit à l’entrée.',
  },
  undo: { en: 'Undo', fr: 'Annuler' },
  redo: { en: 'Redo', fr: 'Rétablir' },
  party: { en: 'Party', fr: 'Équipe' },
  monsters: { en: 'Monsters to act', fr: 'Monstres à jouer' },
  noMonsters: { en: 'No monster is left to act.', fr: 'Plus aucun monstre à jouer.' },
  objectives: {
    en: '{count, plural, one {Objective} other {Objectives}}',
    fr: '{count, plural, one {Objectif} other {Objectifs}}',
  },
  roundsLeft: {
    en: '{rounds, plural, one {Last round} other {# rounds left}}',
    fr: '{rounds, plural, one {Dernier tour} other {Encore # tours}}',
  },
  objectiveMet: { en: 'Done:', fr: 'Accompli :' },
  keys: { en: 'Keys', fr: 'Clés' },
  hint: { en: 'Hint', fr: 'Conseil' },
  lastRoll: { en: 'Last roll', fr: 'Dernier jet' },
  noRoll: { en: 'No dice have been rolled yet.', fr: 'Aucun dé n’a encore roulé.' },
  chronicle: { en: 'Chronicle', fr: 'Chronique' },
  earlier: { en: 'Show earlier', fr: 'Remonter plus loin' },
  readAgain: { en: 'Read again', fr: 'Relire' },
  sheetOf: { en: 'Sheet and items of {name}', fr: 'Fiche et objets : {name}' },
} satisfies Record<string, Bilingual>;

export const turnWords: Record<Side, Bilingual> = {
  heroes: { en: 'Heroes’ turn', fr: 'Aux héros' },
  overlord: { en: 'Overlord’s turn', fr: 'Au Seigneur' },
};

export const barWords = {
  label: { en: 'Actions', fr: 'Actions' },
  pickHero: { en: 'Who plays next?', fr: 'Qui joue ?' },
  pickHeroDetail: { en: 'Heroes go in any order.', fr: 'L’ordre est libre.' },
  pickMonster: { en: 'Pick a monster', fr: 'Choisissez un monstre' },
  pickMonsterDetail: { en: 'On the board, or in the list.', fr: 'Sur le plateau ou dans la liste.' },
  undeclared: { en: 'Pick an action, or click the board.', fr: 'Choisissez une action ou une case.' },
  movement: { en: 'Movement left', fr: 'Mouvement restant' },
  attacks: { en: 'Attacks left', fr: 'Attaques restantes' },
  orders: { en: 'Orders left', fr: 'Ordres restants' },
  nextMonster: { en: 'Next monster', fr: 'Monstre suivant' },
  orderMenu: { en: 'Orders', fr: 'Ordres' },
  swapMenu: { en: 'Swap order', fr: 'Changer l’ordre' },
  drinkMenu: { en: 'Drink', fr: 'Boire' },
  pointForDetail: { en: 'Point at one to see what it does.', fr: 'Survolez un choix pour voir son effet.' },
  more: { en: 'More', fr: 'Autres' },
  showResult: { en: 'Show the result', fr: 'Voir le résultat' },
} satisfies Record<string, Bilingual>;

export const statusWords = {
  potion: {
    en: '{potion, select, vitality {Vitality} power {Power} invisibility {Invisible} other {Invulnerable}}',
    fr: '{potion, select, vitality {Vitalité} power {Pouvoir} invisibility {Invisible} other {Invulnérable}}',
  },
  swallowed: { en: 'Swallowed', fr: 'Dans le ventre' },
  held: { en: 'Grappled', fr: 'Sous prise' },
  defended: { en: 'To be defended', fr: 'À défendre' },
  unconscious: { en: 'Unconscious', fr: 'Sans connaissance' },
  playing: { en: 'Playing', fr: 'En train de jouer' },
  interrupted: { en: 'Interrupted', fr: 'Tour interrompu' },
  waiting: { en: 'Yet to play', fr: 'Doit jouer' },
  done: { en: 'Has played', fr: 'A joué' },
} satisfies Record<string, Bilingual>;

export const actionWords: Record<Action, Bilingual> = {
  advance: { en: 'Advancing', fr: 'Avance' },
  battle: { en: 'Battling', fr: 'Combat' },
  run: { en: 'Running', fr: 'Court' },
  ready: { en: 'Readying', fr: 'Se prépare' },
};

export const orderWords: Record<OrderKind, Bilingual> = {
  guard: { en: 'On guard', fr: 'En garde' },
  dodge: { en: 'Dodging', fr: 'Esquive' },
  aim: { en: 'Aiming', fr: 'Vise' },
  rest: { en: 'Resting', fr: 'Se repose' },
  searchTraps: { en: 'Seeking traps', fr: 'Détecte les pièges' },
  searchPassages: { en: 'Seeking passages', fr: 'Détecte les passages' },
  revive: { en: 'Reviving an ally', fr: 'Ranime un allié' },
};

export const guardWords: Record<GuardMode | 'label', Bilingual> = {
  label: { en: 'On guard, ask me', fr: 'En garde, me demander' },
  sight: { en: 'On first sight', fr: 'À la première vue' },
  attack: { en: 'Before an attack', fr: 'Avant une attaque' },
  step: { en: 'At every step', fr: 'À chaque pas' },
};

export const askedWords: Record<Side, Bilingual> = {
  heroes: { en: 'Heroes', fr: 'Héros' },
  overlord: { en: 'Overlord', fr: 'Seigneur' },
};

export const questionWords = {
  orBoard: { en: 'Or click a marked space on the board.', fr: 'Ou cliquez sur une case marquée du plateau.' },
  otherWays: { en: 'Other choices ({count})', fr: 'Autres choix ({count})' },
  pickDice: {
    en: '{limit, plural, one {Pick a die} other {Pick up to # dice}} to roll again.',
    fr: 'Choisissez {limit, plural, one {un dé} other {jusqu’à # dés}} à relancer.',
  },
  reroll: {
    en: 'Re-roll {count, plural, one {# die} other {# dice}}',
    fr: 'Relancer {count, plural, one {# dé} other {# dés}}',
  },
  keepRoll: { en: 'Keep the roll', fr: 'Garder le jet' },
  pickFaces: {
    en: 'Roll these dice, then click the face that each shows.',
    fr: 'Lancez ces dés, puis cliquez sur la face obtenue par chacun.',
  },
  facesLeft: {
    en: '{count, plural, one {# die} other {# dice}} to go',
    fr: 'Encore {count, plural, one {# dé} other {# dés}}',
  },
  confirmFaces: { en: 'Confirm the roll', fr: 'Valider le jet' },
  declareTitle: { en: 'As part of which action?', fr: 'Avec quelle action ?' },
} satisfies Record<string, Bilingual>;
