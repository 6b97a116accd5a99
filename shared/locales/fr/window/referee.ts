export const refereeWords = {
  title: 'Arbitre',
  figures: 'Figurines',
  map: 'Plan',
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
