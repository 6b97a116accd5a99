import type { Bilingual } from '../../shared/core/text.ts';
import type { MapFormat, Role } from '../../shared/import/corrections.ts';
import { doorWords, mapWords, terrainWords } from '../../shared/print/words.ts';

export const importWords = {
  heading: { en: 'Import a map', fr: 'Importer une carte' },
  preview: { en: 'The map as it was read', fr: 'La carte telle qu’elle a été lue' },
  title: { en: 'Title', fr: 'Titre' },
  toCheck: { en: 'To check', fr: 'À vérifier' },
  reading: { en: 'How to read it', fr: 'Comment la lire' },
  contents: { en: 'What lives there', fr: 'Ce qui y vit' },
  counts: {
    en: '{floorCells, plural, one {# square} other {# squares}} · {tiles, plural, one {# tile} other {# tiles}} · {doors, plural, one {# door} other {# doors}} · {secretDoors, plural, one {# secret door} other {# secret doors}}',
    fr: '{floorCells, plural, one {# case} other {# cases}} · {tiles, plural, one {# dalle} other {# dalles}} · {doors, plural, one {# porte} other {# portes}} · {secretDoors, plural, one {# porte secrète} other {# portes secrètes}}',
  },
  waiting: {
    en: 'Your corrections to “{name}” are kept.',
    fr: 'Vos corrections de « {name} » sont conservées.',
  },
  resume: { en: 'Go on importing', fr: 'Reprendre l’import' },
  resumed: {
    en: 'Your earlier corrections are back. Undo removes them.',
    fr: 'Vos corrections précédentes sont rétablies. Annuler les retire.',
  },
  install: { en: 'Add to the library', fr: 'Ajouter à la bibliothèque' },
  undo: { en: 'Undo', fr: 'Annuler' },
  tools: { en: 'Corrections', fr: 'Corrections' },
  zoomIn: { en: 'Zoom in', fr: 'Zoom avant' },
  zoomOut: { en: 'Zoom out', fr: 'Zoom arrière' },
  fit: { en: 'Whole map', fr: 'Toute la carte' },
  leftOut: { en: 'Left out', fr: 'Omis' },
  doubt: { en: 'Door or window?', fr: 'Porte ou fenêtre ?' },
  columns: { en: 'Squares across', fr: 'Cases en largeur' },
  cellPixels: { en: 'Pixels to a square', fr: 'Pixels par case' },
  shiftRight: { en: 'Shift right', fr: 'Décaler à droite' },
  shiftDown: { en: 'Shift down', fr: 'Décaler en bas' },
  tile: { en: 'Tile {tile}', fr: 'Tuile {tile}' },
  outside: { en: 'Play outside the walls too', fr: 'Jouer aussi hors des murs' },
  windows: { en: 'Unclosed openings are windows', fr: 'Les ouvertures non fermées sont des fenêtres' },
  stairs: { en: 'Link cut-off areas by stairs', fr: 'Relier les zones isolées par des escaliers' },
  double: { en: 'Double the size', fr: 'Doubler la taille' },
  doubleDetail: { en: 'So that figures can pass in corridors.', fr: 'Pour se croiser dans les couloirs.' },
  stock: { en: 'Stock it', fr: 'Peupler la carte' },
  stockDetail: {
    en: 'Monsters, a boss, traps and treasure.',
    fr: 'Des monstres, un boss, des pièges et des trésors.',
  },
  showStock: { en: 'Show me what is where', fr: 'Me montrer où ils sont' },
} satisfies Record<string, Bilingual>;

export const mapFormatWords: Record<MapFormat, Bilingual> = {
  uvtt: { en: 'Universal VTT', fr: 'Universal VTT' },
  tiled: { en: 'Tiled', fr: 'Tiled' },
  watabou: { en: 'Watabou One Page Dungeon', fr: 'Watabou One Page Dungeon' },
  donjon: { en: 'donjon JSON', fr: 'donjon JSON' },
  donjonTsv: { en: 'donjon TSV', fr: 'donjon TSV' },
  picture: { en: 'A plain picture', fr: 'Une simple image' },
};

export const roleWords: Record<Role, Bilingual> = {
  ...doorWords,
  ...terrainWords,
  ignore: { en: 'Nothing', fr: 'Rien' },
  floor: { en: 'Floor', fr: 'Sol' },
  wall: { en: 'Wall', fr: 'Mur' },
  start: mapWords.start,
};

const cells = {
  en: 'Click a square, or drag over several.',
  fr: 'Cliquez sur une case, ou glissez sur plusieurs.',
};
const edges = {
  en: 'Click between two squares, or drag along a grid line.',
  fr: 'Cliquez entre deux cases, ou glissez le long d’une ligne.',
};

export const toolWords = {
  move: {
    name: { en: 'Look', fr: 'Regarder' },
    hint: {
      en: 'Drag to look around. Pick a tool to correct the map.',
      fr: 'Glissez pour vous déplacer. Prenez un outil pour corriger la carte.',
    },
  },
  grid: {
    name: { en: 'Grid', fr: 'Grille' },
    hint: {
      en: 'Drag over exactly three squares by three of the picture’s own grid.',
      fr: 'Encadrez exactement trois cases sur trois de la grille de l’image.',
    },
  },
  floor: { name: roleWords.floor, hint: cells },
  rock: { name: { en: 'Rock', fr: 'Roche' }, hint: cells },
  wall: { name: roleWords.wall, hint: edges },
  door: { name: doorWords.door, hint: edges },
  secret: { name: { en: 'Secret', fr: 'Secrète' }, hint: edges },
  portcullis: { name: doorWords.portcullis, hint: edges },
  open: { name: { en: 'Gap', fr: 'Passage' }, hint: edges },
  start: {
    name: mapWords.start,
    hint: { en: 'Click where the heroes come in.', fr: 'Cliquez là où entrent les héros.' },
  },
} satisfies Record<string, { name: Bilingual; hint: Bilingual }>;
