export const cause = {
  noSuchFile: 'There is no such file.',
  folder: 'This is a folder, not a file.',
  unreadable: 'The file cannot be read ({code}).',
};
