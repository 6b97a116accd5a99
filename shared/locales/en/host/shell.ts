export const words = {
  openFile: 'Open a File…',
  quit: 'Quit',
  tryAgain: 'Try again',
  notNow: 'Not now',
  restore: 'Restore the backup',
  startAfresh: 'Start afresh',
  saveFile: 'Save the file',
  cannotSave: 'The file could not be written there. Try another folder.',
};
