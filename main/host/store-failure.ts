import { formatText } from '../../shared/core/format.ts';
import type { Bilingual, Language } from '../../shared/core/text.ts';
import type { Backup } from '../store/backups/folder.ts';
import type { Loss } from '../store/database.ts';
import { type Failure, failureOf } from '../store/failures.ts';

const causes: Record<Failure, Bilingual> = {
  newer: {
    en: 'They were written by a newer Oubliette, and have been left as they are. Update the app to open them.',
    fr: 'Elles viennent d’une version plus récente d’Oubliette et restent intactes. Mettez l’application à jour pour les ouvrir.',
  },
  busy: {
    en: 'Another program is using them. Close it, then try again.',
    fr: 'Un autre programme les utilise. Fermez-le, puis réessayez.',
  },
  damaged: {
    en: 'The file is damaged or missing.',
    fr: 'Le fichier est endommagé ou manquant.',
  },
  full: {
    en: 'The disk is full. Nothing is lost: free some space, then try again.',
    fr: 'Le disque est plein. Rien n’est perdu : libérez de la place, puis réessayez.',
  },
  readOnly: {
    en: 'The file or its folder is read-only. Nothing is lost: allow writing there, then try again.',
    fr: 'Le fichier ou son dossier est en lecture seule. Rien n’est perdu : autorisez-y l’écriture, puis réessayez.',
  },
  other: {
    en: 'They have been left as they are. Check that the disk has room and can be written to, then try again. ({error})',
    fr: 'Elles restent intactes. Vérifiez que le disque a de la place et accepte l’écriture, puis réessayez. ({error})',
  },
};

const words = {
  cannotOpen: { en: 'Oubliette cannot open its saves', fr: 'Oubliette ne peut pas ouvrir ses sauvegardes' },
  damaged: { en: 'Oubliette’s saves are damaged', fr: 'Les sauvegardes d’Oubliette sont endommagées' },
  lost: { en: 'The latest steps could not be read', fr: 'Les dernières étapes sont illisibles' },
  lostChanges: {
    en: 'The saves were damaged after Oubliette last stopped. {changes, plural, one {The last change is} other {The last # changes are}} lost, and play resumes from just before. The damaged files are kept in {folder}',
    fr: 'Les sauvegardes ont été endommagées depuis le dernier arrêt d’Oubliette. {changes, plural, one {La dernière modification est perdue} other {Les # dernières modifications sont perdues}}, et le jeu reprend juste avant. Les fichiers endommagés sont conservés dans {folder}',
  },
  backup: {
    en: 'The newest good backup is from {when}. Restoring it puts every game and campaign back as it was then. The damaged file is kept, in a folder beside it.',
    fr: 'La dernière copie de secours en bon état date du {when}. La restaurer remet chaque partie et chaque campagne dans son état d’alors. Le fichier endommagé est conservé dans un dossier voisin.',
  },
  noBackup: {
    en: 'There is no good backup. You can start afresh, with no games or campaigns. The damaged file is kept, in a folder beside it.',
    fr: 'Il n’y a aucune copie de secours en bon état. Vous pouvez repartir de zéro, sans partie ni campagne. Le fichier endommagé est conservé dans un dossier voisin.',
  },
} satisfies Record<string, Bilingual>;

/** Why the saves could not be opened, for the player. */
export function describeStoreFailure(error: unknown, language: Language): { title: string; cause: string } {
  const params = { error: error instanceof Error ? error.message : String(error) };
  return { title: words.cannotOpen[language], cause: formatText(causes[failureOf(error)], language, params) };
}

/** What can be done about a damaged database. */
export function describeOffer(backup: Backup | null, language: Language): { title: string; offer: string } {
  const when = backup?.takenAt.toLocaleString(language, { dateStyle: 'long', timeStyle: 'short' });
  const offer = when ? formatText(words.backup, language, { when }) : words.noBackup[language];
  return { title: words.damaged[language], offer };
}

export function describeLoss(
  { changes, folder }: Loss,
  language: Language,
): { title: string; cause: string } {
  return { title: words.lost[language], cause: formatText(words.lostChanges, language, { changes, folder }) };
}
