import type { Bilingual } from '../../shared/core/text.ts';

export const botWords = {
  button: { en: 'Bots', fr: 'Automates' },
  lendMonster: { en: 'Have a bot play this monster', fr: 'Confier ce monstre à un automate' },
  lendMonsterDetail: { en: 'Pick a monster first.', fr: 'Choisissez d’abord un monstre.' },
  lendTurn: { en: 'Have a bot finish this turn', fr: 'Confier la fin du tour à un automate' },
  lendTurnDetail: { en: 'Only on the overlord’s turn.', fr: 'Seulement au tour du Seigneur.' },
  players: { en: 'Who plays…', fr: 'Qui joue…' },
  playersDetail: {
    en: 'Hand the overlord or a hero to a bot, or take them back.',
    fr: 'Confier le Seigneur ou un héros à un automate, ou les reprendre.',
  },
  playing: { en: 'A bot is playing', fr: 'Un automate joue' },
  paused: { en: 'The bots are paused', fr: 'Automates en pause' },
  takeBack: { en: 'Take over', fr: 'Prendre la main' },
} satisfies Record<string, Bilingual>;

export const waitWords = {
  heroes: { en: 'The heroes', fr: 'Les héros' },
  overlord: { en: 'The overlord', fr: 'Le Seigneur' },
  elsewhere: { en: 'Playing on another screen', fr: 'En jeu sur un autre écran' },
  playFor: { en: 'Play for the heroes', fr: 'Jouer pour les héros' },
  handsShown: {
    en: 'Heroes only. Their feats are showing.',
    fr: 'Héros seulement. Leurs exploits sont visibles.',
  },
  hideHands: { en: 'Hide the feats', fr: 'Cacher les exploits' },
  toEditor: { en: 'Back to the editor', fr: 'Retour à l’éditeur' },
  leaveSeat: { en: 'Give up my seat', fr: 'Libérer ma place' },
} satisfies Record<string, Bilingual>;

export const tabWords = {
  label: { en: 'Panels', fr: 'Panneaux' },
  board: { en: 'Board', fr: 'Plateau' },
  party: { en: 'Party', fr: 'Équipe' },
  sheet: { en: 'Sheet', fr: 'Fiche' },
  feats: { en: 'Feats', fr: 'Exploits' },
  dice: { en: 'Dice', fr: 'Dés' },
  noFeats: { en: 'No feat in hand.', fr: 'Aucun exploit en main.' },
} satisfies Record<string, Bilingual>;
