import { formatText } from '../../shared/core/format.ts';
import { type Language, type Phrase, textIn } from '../../shared/core/text.ts';
import { catalogue } from '../../shared/locales/catalogue.ts';
import * as en from '../../shared/locales/en/host/store-failure.ts';
import * as fr from '../../shared/locales/fr/host/store-failure.ts';
import type { Backup } from './backups/folder.ts';
import type { Loss } from './database.ts';
import { type Failure, failureOf } from './failures.ts';

const phrases = catalogue({ en, fr });

const causes: Record<Failure, Phrase> = phrases.causes;

const words = phrases.words;

/** Why the saves could not be opened, for the player. */
export function describeStoreFailure(error: unknown, language: Language): { title: string; cause: string } {
  const params = { error: error instanceof Error ? error.message : String(error) };
  return {
    title: textIn(words.cannotOpen, language),
    cause: formatText(causes[failureOf(error)], language, params),
  };
}

/** What can be done about a damaged database. */
export function describeOffer(backup: Backup | null, language: Language): { title: string; offer: string } {
  const when = backup?.takenAt.toLocaleString(language, { dateStyle: 'long', timeStyle: 'short' });
  const offer = when ? formatText(words.backup, language, { when }) : textIn(words.noBackup, language);
  return { title: textIn(words.damaged, language), offer };
}

export function describeLoss(
  { changes, folder }: Loss,
  language: Language,
): { title: string; cause: string } {
  return {
    title: textIn(words.lost, language),
    cause: formatText(words.lostChanges, language, { changes, folder }),
  };
}
