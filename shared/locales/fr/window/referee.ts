export const refereeWords = {
  title: 'Arbitre',
  figures: 'Figurines',
  map: 'Plan',
  table: 'Table',
  game: 'Partie',
  chooseFigure: 'Choisir une figurine',
  pointAtFigure: 'Désigner sur le plateau',
  move: 'Déplacer',
  moveTurned: 'Déplacer, pivoté',
  remove: 'Retirer',
  giveItem: 'Donner un objet',
  add: 'Ajouter une figurine',
  addMonster: 'Monstre',
  addMaster: 'Maître',
  addHero: 'Héros',
  less: '{name} : moins',
  more: '{name} : plus',
  value: '{name} : {value}',
  doors: 'Portes',
  traps: 'Pièges',
  trapDetected: 'Connu des héros',
  noTrap: 'Retirer',
  tiles: 'Dalles',
  reveal: 'Révéler',
  hide: 'Cacher',
  cancelPending: 'Annuler ce qui est en attente',
  endTurn: 'Terminer le tour',
  endGame: 'Terminer la partie',
  logged: 'Chaque décision est notée dans la chronique et peut être annulée.',
};

export const aimWords = {
  cell: '{tool} : cliquez sur une case.',
  door: '{tool} : cliquez sur une porte.',
  figure: 'Cliquez sur une figurine.',
  tile: '{tool} : cliquez sur une dalle ou un jeton de brouillard.',
  missed: 'Il n’y en a pas ici.',
};

export const doorWords = {
  open: 'Ouvrir',
  closed: 'Fermer',
  locked: 'Verrouiller',
  unlocked: 'Déverrouiller',
  hidden: 'Rendre secrète',
};

export const trapWords = {
  spikedPit: 'Trappe piégée',
  caveIn: 'Éboulement',
  blades: 'Scies',
  darts: 'Fléchettes',
};

export const winWords = { heroes: 'Les héros gagnent', overlord: 'Le Seigneur gagne' };

export const liveWords = {
  open: 'Modifier le donjon',
  back: 'Retour à la partie',
  secret: 'Seigneur seulement. Les héros ignorent ce qui est en rose.',
  hint: 'Chaque changement est une étape de la partie. Le sol ajouté reste derrière le mur que voient les héros, jusqu’à ce que vous y mettiez une porte ou effaciez ce mur.',
  saveDraft: 'Garder en brouillon',
  saved: 'Le brouillon est dans l’Éditeur, sur l’écran d’accueil.',
};

export const pinWords = {
  title: 'Épingle',
  label: 'Étiquette',
  put: 'Poser l’épingle',
  shown: 'Montrée aux héros',
  shownDetail: 'Ils la voient dès que sa case est explorée.',
  public: 'Tout le monde la verra. Pour une épingle privée, ouvrez d’abord l’Œil du Seigneur.',
  hidden: 'Cachée aux héros :',
};

export const showWords = {
  open: 'Image ou note',
  title: 'Montrer aux héros',
  dropText: 'Déposez ici. Vous verrez le résultat avant eux.',
  heading: 'Titre',
  text: 'Note',
  show: 'Montrer sur tous les écrans',
  picture: 'Une image',
  note: 'Une note',
  tooLong: 'Ce texte est trop long. Une note compte au plus {limit, number} caractères.',
};

export const rollWords = {
  title: 'Lancer des dés',
  add: 'Ajouter : {die}',
  remove: 'Retirer : {die}',
  empty: 'Cliquez sur les dés à lancer.',
  secret: 'En secret',
  roll: 'Lancer',
};

export const monsterWords = {
  open: 'Modifier sa fiche',
  apply: 'Modifier ce monstre',
};
