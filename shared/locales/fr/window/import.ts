export const importWords = {
  heading: 'Importer une carte',
  preview: 'La carte telle qu’elle a été lue',
  title: 'Titre',
  scene: 'Scène',
  choosePicture: 'Choisir son image',
  changePicture: 'Changer d’image',
  toCheck: 'À vérifier',
  reading: 'Comment la lire',
  contents: 'Ce qui y vit',
  counts:
    '{floorCells, plural, one {# case} other {# cases}} · {tiles, plural, one {# dalle} other {# dalles}} · {doors, plural, one {# porte} other {# portes}} · {secretDoors, plural, one {# porte secrète} other {# portes secrètes}}',
  waiting: 'Vos corrections de « {name} » sont conservées.',
  resume: 'Reprendre l’import',
  resumed: 'Vos corrections précédentes sont rétablies. Annuler les retire.',
  install: 'Ajouter à la bibliothèque',
  undo: 'Annuler',
  tools: 'Corrections',
  zoomIn: 'Zoom avant',
  zoomOut: 'Zoom arrière',
  fit: 'Toute la carte',
  leftOut: 'Omis',
  doubt: 'Porte ou fenêtre\u00a0?',
  columns: 'Cases en largeur',
  cellPixels: 'Pixels par case',
  shiftRight: 'Décaler à droite',
  shiftDown: 'Décaler en bas',
  tile: 'Tuile {tile}',
  outside: 'Jouer aussi hors des murs',
  windows: 'Les ouvertures non fermées sont des fenêtres',
  stairs: 'Relier les zones isolées par des escaliers',
  double: 'Doubler la taille',
  doubleDetail: 'Pour se croiser dans les couloirs.',
  stock: 'Peupler la carte',
  stockDetail: 'Des monstres, un boss, des pièges et des trésors.',
  showStock: 'Me montrer où ils sont',
};

export const mapFormatWords = {
  uvtt: 'Universal VTT',
  foundry: 'Foundry VTT',
  tiled: 'Tiled',
  watabou: 'Watabou One Page Dungeon',
  donjon: 'donjon JSON',
  donjonTsv: 'donjon TSV',
  picture: 'Une simple image',
};

export const roleWords = { ignore: 'Rien', floor: 'Sol', wall: 'Mur' };

export const cells = 'Cliquez sur une case, ou glissez sur plusieurs.';

export const edges = 'Cliquez entre deux cases, ou glissez le long d’une ligne.';

export const toolWords = {
  move: { name: 'Regarder', hint: 'Glissez pour vous déplacer. Prenez un outil pour corriger la carte.' },
  grid: { name: 'Grille', hint: 'Encadrez exactement trois cases sur trois de la grille de l’image.' },
};

export const toolWordsParts = {
  rock: { name: 'Roche' },
  secret: { name: 'Secrète' },
  open: { name: 'Passage' },
  start: { hint: 'Cliquez là où entrent les héros.' },
};
