export const archiveCause = {
  notExport: 'This file is not a game, a hero or a campaign exported from Oubliette.',
  isBundle:
    'This zip holds no exported game, hero or campaign. A .oubliette file of scenarios is opened in the library.',
  damaged: 'The file is damaged, at “{place}”. Ask for it to be exported again.',
  tooHeavy: '“{name}” holds far more than any game does.',
  newerGame: 'This game was saved by a newer Oubliette. Update the app to open it.',
  olderGame: 'This game is in an older format, which this Oubliette cannot convert.',
  unplayable: 'The game in this file is damaged: its history does not lead to a position that can be played.',
};
