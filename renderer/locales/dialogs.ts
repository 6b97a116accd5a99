import type { Bilingual } from '../../shared/core/text.ts';
import type { Side } from '../../shared/dungeon/vocabulary.ts';

export const storyWords = {
  goOn: { en: 'Go on', fr: 'Continuer' },
  recap: { en: 'Where you left off', fr: 'Là où vous en étiez' },
  lately: { en: 'Lately', fr: 'Derniers événements' },
  resume: { en: 'Resume', fr: 'Reprendre' },
} satisfies Record<string, Bilingual>;

export const curtainWords = {
  open: { en: 'Overlord’s eye', fr: 'Œil du Seigneur' },
  title: { en: 'Heroes, look away', fr: 'Héros, détournez les yeux' },
  text: {
    en: 'The whole dungeon is about to show, with its traps, its passages and all that lies in wait.',
    fr: 'Le donjon va apparaître en entier, avec ses pièges, ses passages et tout ce qui vous y attend.',
  },
  confirm: { en: 'Only the overlord is looking', fr: 'Seul le Seigneur regarde' },
  banner: {
    en: 'Overlord only. The heroes have not found what is in pink.',
    fr: 'Seigneur seulement. Les héros ignorent ce qui est en rose.',
  },
  heroesWait: {
    en: 'It is for the heroes to act. Hide the secrets, then call them back.',
    fr: 'C’est aux héros d’agir. Cachez les secrets, puis rappelez-les.',
  },
  close: { en: 'Hide the secrets', fr: 'Cacher les secrets' },
  briefing: { en: 'Briefing', fr: 'Notes du Seigneur' },
  noBriefing: {
    en: 'This dungeon’s author left no notes.',
    fr: 'L’auteur de ce donjon n’a laissé aucune note.',
  },
} satisfies Record<string, Bilingual>;

export const consentWords = {
  title: {
    en: '{exposed, select, roll {Take back a roll?} other {Take back a reveal?}}',
    fr: '{exposed, select, roll {Annuler un jet de dés ?} other {Annuler une révélation ?}}',
  },
  text: {
    en: '{exposed, select, roll {The dice have been seen} other {Something hidden has been seen}}, so {side, select, heroes {the heroes} other {the overlord}} must agree. The chronicle will note it.',
    fr: '{exposed, select, roll {Les dés ont été vus} other {Un secret a été vu}} : il faut l’accord {side, select, heroes {des héros} other {du Seigneur}}. La chronique en gardera la trace.',
  },
  agree: {
    en: '{side, select, heroes {The heroes agree} other {The overlord agrees}}',
    fr: '{side, select, heroes {Les héros acceptent} other {Le Seigneur accepte}}',
  },
  decline: { en: 'Let it stand', fr: 'Ne rien changer' },
} satisfies Record<string, Bilingual>;

export const winnerWords: Record<Side, Bilingual> = {
  heroes: { en: 'The heroes prevail', fr: 'Victoire des héros' },
  overlord: { en: 'The overlord prevails', fr: 'Victoire du Seigneur' },
};

export const resultWords = {
  length: {
    en: '{title} · {round, plural, one {# round} other {# rounds}}',
    fr: '{title} · {round, plural, one {# tour} other {# tours}}',
  },
  kills: { en: 'Monsters slain', fr: 'Monstres tués' },
  woundsDealt: { en: 'Wounds dealt', fr: 'Blessures infligées' },
  woundsTaken: { en: 'Wounds taken', fr: 'Blessures subies' },
  board: { en: 'Look at the board', fr: 'Revoir le plateau' },
} satisfies Record<string, Bilingual>;
