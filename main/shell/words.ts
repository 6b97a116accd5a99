import type { Bilingual } from '../../shared/core/text.ts';

/** The text of native dialogs. */
export const words = {
  openFile: { en: 'Open a File…', fr: 'Ouvrir un fichier…' },
  quit: { en: 'Quit', fr: 'Quitter' },
  tryAgain: { en: 'Try again', fr: 'Réessayer' },
  notNow: { en: 'Not now', fr: 'Plus tard' },
  restore: { en: 'Restore the backup', fr: 'Restaurer la copie' },
  startAfresh: { en: 'Start afresh', fr: 'Repartir de zéro' },
  saveFile: { en: 'Save the file', fr: 'Enregistrer le fichier' },
  cannotSave: {
    en: 'The file could not be written there. Try another folder.',
    fr: 'Impossible d’écrire le fichier à cet endroit. Essayez un autre dossier.',
  },
} satisfies Record<string, Bilingual>;
