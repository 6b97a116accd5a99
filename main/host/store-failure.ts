import type { Bilingual, Language } from '../../shared/core/text.ts';
import { NewerDatabaseError, sqliteCodeOf } from '../store/database.ts';

const words = {
  cannotStart: { en: 'Oubliette cannot open its saves', fr: 'Oubliette ne peut pas ouvrir ses sauvegardes' },
  newerDatabase: {
    en: 'They were written by a newer Oubliette, and have been left as they are. Update the app to open them.',
    fr: 'Elles viennent d’une version plus récente d’Oubliette et restent intactes. Mettez l’application à jour pour les ouvrir.',
  },
  busyDatabase: {
    en: 'Another program is using them. Close it, then start Oubliette again.',
    fr: 'Un autre programme les utilise. Fermez-le, puis relancez Oubliette.',
  },
  unreadableDatabase: {
    en: 'The file is damaged, or its disk is full or read-only. It has been left as it is.',
    fr: 'Le fichier est endommagé, ou son disque est plein ou en lecture seule. Il reste intact.',
  },
} satisfies Record<string, Bilingual>;

function causeOf(error: unknown): Bilingual {
  if (error instanceof NewerDatabaseError) return words.newerDatabase;
  return sqliteCodeOf(error) === 'SQLITE_BUSY' ? words.busyDatabase : words.unreadableDatabase;
}

/** Why the saves could not be opened, for the player. */
export function describeStoreFailure(error: unknown, language: Language): { title: string; cause: string } {
  return { title: words.cannotStart[language], cause: causeOf(error)[language] };
}
