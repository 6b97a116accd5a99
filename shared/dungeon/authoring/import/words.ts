import { formatPhrase } from '../../../core/format.ts';
import type { Params } from '../../../core/message.ts';
import type { Phrase } from '../../../core/text.ts';
import { catalogue } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/authoring/import.ts';
import * as fr from '../../../locales/fr/authoring/import.ts';

const phrases = catalogue({ en, fr });

/** The text of a scenario whose file gave none. */
const WORDS = phrases.words;

export const stockText = (word: keyof typeof WORDS, params?: Params): Phrase =>
  formatPhrase(WORDS[word], params);

/** FNV-1a. */
function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text)) hash = Math.imul(hash ^ byte, 0x01000193);
  return (hash >>> 0).toString(36);
}

/** An id has only a to z, so a title with other letters is told from the next by a fingerprint. */
export function idFrom(title: string): string {
  const plain = title.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const stem = (plain.match(/[a-z0-9]+/g) ?? ['map']).join('-');
  const losesLetters = /(?![a-z0-9])[\p{L}\p{N}\p{So}]/u.test(plain);
  return losesLetters
    ? `${stem.slice(0, 40)}-${fingerprint(title.normalize().toLowerCase())}`
    : stem.slice(0, 48);
}

/** "old_keep-2.dd2vtt" gives "Old keep 2". */
export function titleFrom(fileName: string): string {
  const words =
    fileName
      .replace(/\.\w{1,8}$/, '')
      .replace(/[-_\s]+/g, ' ')
      .trim() || 'Map';
  return words.charAt(0).toUpperCase() + words.slice(1);
}
