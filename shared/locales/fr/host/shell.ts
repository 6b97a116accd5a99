export const words = {
  openFile: 'Ouvrir un fichier…',
  quit: 'Quitter',
  tryAgain: 'Réessayer',
  notNow: 'Plus tard',
  restore: 'Restaurer la copie',
  startAfresh: 'Repartir de zéro',
  saveFile: 'Enregistrer le fichier',
  cannotSave: 'Impossible d’écrire le fichier à cet endroit. Essayez un autre dossier.',
};
