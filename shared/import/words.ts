import { formatText } from '../core/format.ts';
import type { Params } from '../core/message.ts';
import type { Bilingual } from '../core/text.ts';

/** The text of a scenario whose file gave none. */
const WORDS = {
  room: { en: 'Room {number}', fr: 'Salle {number}' },
  corridor: { en: 'Corridor {number}', fr: 'Couloir {number}' },
  summary: {
    en: 'A map from elsewhere, which no hero of this table has walked yet.',
    fr: 'Une carte venue d’ailleurs, qu’aucun héros de cette table n’a encore parcourue.',
  },
  intro: {
    en: 'The map was right about the way in. About the rest, you will have to see for yourselves.',
    fr: 'La carte disait vrai sur l’entrée. Pour le reste, il faudra voir par vous-mêmes.',
  },
  victory: {
    en: 'You have seen the last of this place, and live to tell of it.',
    fr: 'Vous êtes allés au bout de ces lieux, et vous vivrez pour le raconter.',
  },
  defeat: {
    en: 'The last torch goes out, and the place keeps its secrets.',
    fr: 'La dernière torche s’éteint, et les lieux gardent leurs secrets.',
  },
  reach: { en: 'Bring the whole party to the far end.', fr: 'Menez toute l’équipe jusqu’au fond.' },
  pull: { en: 'Pull the lever.', fr: 'Actionnez le levier.' },
  lever: { en: 'Lever', fr: 'Levier' },
} satisfies Record<string, Bilingual>;

export const stockText = (word: keyof typeof WORDS, params?: Params): Bilingual => ({
  en: formatText(WORDS[word], 'en', params),
  fr: formatText(WORDS[word], 'fr', params),
});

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
