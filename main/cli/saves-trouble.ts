import { formatText } from '../../shared/core/format.ts';
import type { Bilingual, Language } from '../../shared/core/text.ts';
import { describeOffer, describeStoreFailure } from '../host/store-failure.ts';
import { newestGoodBackup, replaceDamaged } from '../store/backups/recovery.ts';
import { failureOf } from '../store/failures.ts';
import { checkSoundness } from '../store/soundness.ts';
import { openStore, type Store } from '../store/store.ts';

const words = {
  howToAccept: {
    en: 'To do so, run “serve” again with --restore, or open the app.',
    fr: 'Pour cela, relancez « serve » avec --restore, ou ouvrez l’application.',
  },
  sound: {
    en: 'The saves are sound, so no backup was restored.',
    fr: 'Les sauvegardes sont en bon état : aucune copie n’a été restaurée.',
  },
  restored: {
    en: 'The backup has been restored. The damaged file is in {folder}',
    fr: 'La copie de secours est restaurée. Le fichier endommagé est dans {folder}',
  },
  afresh: {
    en: 'There was no good backup, so the saves start afresh. The damaged file is in {folder}',
    fr: 'Faute de copie en bon état, les sauvegardes repartent de zéro. Le fichier endommagé est dans {folder}',
  },
} satisfies Record<string, Bilingual>;

/** What is wrong with the saves, and what to do about it, for a terminal. */
export function explainFailure(error: unknown, path: string, language: Language): string {
  if (failureOf(error) !== 'damaged') {
    const { title, cause } = describeStoreFailure(error, language);
    return `${title}. ${cause} (${path})`;
  }
  const { title, offer } = describeOffer(newestGoodBackup(path), language);
  return `${title}. ${offer} ${words.howToAccept[language]} (${path})`;
}

/** Checks the whole database, replaces it if it is damaged, and says what was done. */
export function restoreIfDamaged(path: string, language: Language): string {
  let store: Store | undefined;
  try {
    store = openStore(path);
    checkSoundness(store.database);
    return words.sound[language];
  } catch (error) {
    if (failureOf(error) !== 'damaged') throw error;
    const backup = newestGoodBackup(path);
    const folder = replaceDamaged(path, backup, store?.close);
    return formatText(backup ? words.restored : words.afresh, language, { folder });
  } finally {
    store?.close();
  }
}
