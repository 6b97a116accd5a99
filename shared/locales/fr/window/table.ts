export const botWords = {
  button: 'Automates',
  lendMonster: 'Confier ce monstre à un automate',
  lendMonsterDetail: 'Choisissez d’abord un monstre.',
  lendTurn: 'Confier la fin du tour à un automate',
  lendTurnDetail: 'Seulement au tour du Seigneur.',
  players: 'Qui joue…',
  playersDetail: 'Confier le Seigneur ou un héros à un automate, ou les reprendre.',
  playing: 'Un automate joue',
  paused: 'Automates en pause',
  takeBack: 'Prendre la main',
};

export const waitWords = {
  heroes: 'Les héros',
  overlord: 'Le Seigneur',
  elsewhere: 'En jeu sur un autre écran',
  playFor: 'Jouer pour les héros',
  handsShown: 'Héros seulement. Leurs exploits sont visibles.',
  hideHands: 'Cacher les exploits',
  toEditor: 'Retour à l’éditeur',
  leaveSeat: 'Libérer ma place',
};

export const tabWords = {
  label: 'Panneaux',
  board: 'Plateau',
  party: 'Équipe',
  sheet: 'Fiche',
  feats: 'Exploits',
  dice: 'Dés',
  noFeats: 'Aucun exploit en main.',
};
