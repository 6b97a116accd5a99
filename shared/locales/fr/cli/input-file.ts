export const cause = {
  noSuchFile: 'Ce fichier n’existe pas.',
  folder: 'C’est un dossier, pas un fichier.',
  unreadable: 'Impossible de lire le fichier ({code}).',
};
