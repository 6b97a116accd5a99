export const causes = {
  newer:
    'They were written by a newer Oubliette, and have been left as they are. Update the app to open them.',
  busy: 'Another program is using them. Close it, then try again.',
  damaged: 'The file is damaged or missing.',
  full: 'The disk is full. Nothing is lost: free some space, then try again.',
  readOnly: 'The file or its folder is read-only. Nothing is lost: allow writing there, then try again.',
  other:
    'They have been left as they are. Check that the disk has room and can be written to, then try again. ({error})',
};

export const words = {
  cannotOpen: 'Oubliette cannot open its saves',
  damaged: 'Oubliette’s saves are damaged',
  lost: 'The latest steps could not be read',
  lostChanges:
    'The saves were damaged after Oubliette last stopped. {changes, plural, one {The last change is} other {The last # changes are}} lost, and play resumes from just before. The damaged files are kept in {folder}',
  backup:
    'The newest good backup is from {when}. Restoring it puts every game and campaign back as it was then. The damaged file is kept, in a folder beside it.',
  noBackup:
    'There is no good backup. You can start afresh, with no games or campaigns. The damaged file is kept, in a folder beside it.',
};
