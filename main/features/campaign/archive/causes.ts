import { causesFrom } from '../../../../shared/files/problem.ts';

/** What can be wrong with an exported game, hero or campaign. */
export const archiveCause = causesFrom({
  notExport: {
    en: 'This file is not a game, a hero or a campaign exported from Oubliette.',
    fr: 'Ce fichier n’est pas une partie, un héros ou une campagne exportés depuis Oubliette.',
  },
  isBundle: {
    en: 'This zip holds no exported game, hero or campaign. A .oubliette file of scenarios is opened in the library.',
    fr: 'Cette archive ne contient ni partie, ni héros, ni campagne exportés. Un fichier .oubliette de scénarios s’ouvre dans la bibliothèque.',
  },
  damaged: {
    en: 'The file is damaged, at “{place}”. Ask for it to be exported again.',
    fr: 'Le fichier est endommagé, à « {place} ». Demandez qu’il soit exporté de nouveau.',
  },
  tooHeavy: {
    en: '“{name}” holds far more than any game does.',
    fr: '« {name} » contient bien plus qu’aucune partie.',
  },
  newerGame: {
    en: 'This game was saved by a newer Oubliette. Update the app to open it.',
    fr: 'Cette partie vient d’une version plus récente d’Oubliette. Mettez l’application à jour pour l’ouvrir.',
  },
  olderGame: {
    en: 'This game is in an older format, which this Oubliette cannot convert.',
    fr: 'Cette partie est dans un ancien format, que cette version d’Oubliette ne sait pas convertir.',
  },
  unplayable: {
    en: 'The game in this file is damaged: its history does not lead to a position that can be played.',
    fr: 'La partie de ce fichier est endommagée : son historique ne mène à aucune position jouable.',
  },
});
