import { formatText } from '../../shared/core/format.ts';
import { type Language, textIn } from '../../shared/core/text.ts';
import { catalogue } from '../../shared/locales/catalogue.ts';
import * as en from '../../shared/locales/en/cli/saves-trouble.ts';
import * as fr from '../../shared/locales/fr/cli/saves-trouble.ts';
import { newestGoodBackup, replaceDamaged } from '../store/backups/recovery.ts';
import { failureOf } from '../store/failures.ts';
import { checkSoundness } from '../store/soundness.ts';
import { openStore, type Store } from '../store/store.ts';
import { describeOffer, describeStoreFailure } from '../store/store-failure.ts';

const phrases = catalogue({ en, fr });

const words = phrases.words;

/** What is wrong with the saves, and what to do about it, for a terminal. */
export function explainFailure(error: unknown, path: string, language: Language): string {
  if (failureOf(error) !== 'damaged') {
    const { title, cause } = describeStoreFailure(error, language);
    return `${title}. ${cause} (${path})`;
  }
  const { title, offer } = describeOffer(newestGoodBackup(path), language);
  return `${title}. ${offer} ${textIn(words.howToAccept, language)} (${path})`;
}

/** Checks the whole database, replaces it if it is damaged, and says what was done. */
export function restoreIfDamaged(path: string, language: Language): string {
  let store: Store | undefined;
  try {
    store = openStore(path);
    checkSoundness(store.database);
    return textIn(words.sound, language);
  } catch (error) {
    if (failureOf(error) !== 'damaged') throw error;
    const backup = newestGoodBackup(path);
    const folder = replaceDamaged(path, backup, store?.close);
    return formatText(backup ? words.restored : words.afresh, language, { folder });
  } finally {
    store?.close();
  }
}
