export const words = {
  howToAccept: 'To do so, run “serve” again with --restore, or open the app.',
  sound: 'The saves are sound, so no backup was restored.',
  restored: 'The backup has been restored. The damaged file is in {folder}',
  afresh: 'There was no good backup, so the saves start afresh. The damaged file is in {folder}',
};
