import type { Bilingual } from '../../shared/core/text.ts';
import type { CommandOf } from '../../shared/dungeon/commands.ts';
import type { Side } from '../../shared/dungeon/vocabulary.ts';
import type { TrapKind } from '../../shared/scenario/vocabulary.ts';

export const refereeWords = {
  title: { en: 'Referee', fr: 'Arbitre' },
  figures: { en: 'Figures', fr: 'Figurines' },
  map: { en: 'Map', fr: 'Plan' },
  game: { en: 'Game', fr: 'Partie' },
  chooseFigure: { en: 'Choose a figure', fr: 'Choisir une figurine' },
  pointAtFigure: { en: 'Pick on the board', fr: 'Désigner sur le plateau' },
  move: { en: 'Move', fr: 'Déplacer' },
  moveTurned: { en: 'Move, turned', fr: 'Déplacer, pivoté' },
  remove: { en: 'Remove', fr: 'Retirer' },
  giveItem: { en: 'Give an item', fr: 'Donner un objet' },
  add: { en: 'Add a figure', fr: 'Ajouter une figurine' },
  addMonster: { en: 'Monster', fr: 'Monstre' },
  addMaster: { en: 'Master', fr: 'Maître' },
  addHero: { en: 'Hero', fr: 'Héros' },
  less: { en: '{name}: less', fr: '{name} : moins' },
  more: { en: '{name}: more', fr: '{name} : plus' },
  value: { en: '{name}: {value}', fr: '{name} : {value}' },
  doors: { en: 'Doors', fr: 'Portes' },
  traps: { en: 'Traps', fr: 'Pièges' },
  trapDetected: { en: 'Known to the heroes', fr: 'Connu des héros' },
  noTrap: { en: 'Remove', fr: 'Retirer' },
  tiles: { en: 'Tiles', fr: 'Dalles' },
  reveal: { en: 'Reveal', fr: 'Révéler' },
  hide: { en: 'Hide', fr: 'Cacher' },
  cancelPending: { en: 'Cancel what is pending', fr: 'Annuler ce qui est en attente' },
  endTurn: { en: 'End the turn', fr: 'Terminer le tour' },
  endGame: { en: 'End the game', fr: 'Terminer la partie' },
  logged: {
    en: 'Every ruling goes in the chronicle, and can be undone.',
    fr: 'Chaque décision est notée dans la chronique et peut être annulée.',
  },
} satisfies Record<string, Bilingual>;

export const aimWords = {
  cell: { en: '{tool}: click a space.', fr: '{tool} : cliquez sur une case.' },
  door: { en: '{tool}: click a door.', fr: '{tool} : cliquez sur une porte.' },
  figure: { en: 'Click a figure.', fr: 'Cliquez sur une figurine.' },
  tile: {
    en: '{tool}: click a tile or a fog token.',
    fr: '{tool} : cliquez sur une dalle ou un jeton de brouillard.',
  },
  missed: { en: 'There is none there.', fr: 'Il n’y en a pas ici.' },
} satisfies Record<string, Bilingual>;

export const doorWords: Record<CommandOf<'referee.setDoor'>['to'], Bilingual> = {
  open: { en: 'Open', fr: 'Ouvrir' },
  closed: { en: 'Close', fr: 'Fermer' },
  locked: { en: 'Lock', fr: 'Verrouiller' },
  unlocked: { en: 'Unlock', fr: 'Déverrouiller' },
  hidden: { en: 'Make secret again', fr: 'Rendre secrète' },
};

export const trapWords: Record<Exclude<TrapKind, 'crushingWall' | 'ambush' | 'lava'>, Bilingual> = {
  spikedPit: { en: 'Spiked pit', fr: 'Trappe piégée' },
  caveIn: { en: 'Cave-in', fr: 'Éboulement' },
  blades: { en: 'Blades', fr: 'Scies' },
  darts: { en: 'Darts', fr: 'Fléchettes' },
};

export const winWords: Record<Side, Bilingual> = {
  heroes: { en: 'The heroes win', fr: 'Les héros gagnent' },
  overlord: { en: 'The overlord wins', fr: 'Le Seigneur gagne' },
};
