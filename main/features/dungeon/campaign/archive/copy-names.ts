import { type Language, textIn } from '../../../../../shared/core/text.ts';
import { MAX_NAME_LENGTH } from '../../../../../shared/dungeon/campaign/records.ts';
import { catalogue } from '../../../../../shared/locales/catalogue.ts';
import * as en from '../../../../../shared/locales/en/host/copies.ts';
import * as fr from '../../../../../shared/locales/fr/host/copies.ts';

const phrases = catalogue({ en, fr });

const COPY = phrases.copy;
const MARK = /\s*\((copy|copie)( \d+)?\)$/;

/** A hero's or a party's copy is marked in its name, which travels with it and which the player can change. */
export function nameOfCopy(
  name: string | null,
  taken: readonly (string | null)[],
  language: Language,
): string {
  const stem = name?.replace(MARK, '') ?? '';
  for (let number = 1; ; number++) {
    const mark = number === 1 ? `(${textIn(COPY, language)})` : `(${textIn(COPY, language)} ${number})`;
    const marked = `${stem.slice(0, MAX_NAME_LENGTH - mark.length - 1)} ${mark}`.trim();
    if (!taken.includes(marked)) return marked;
  }
}
