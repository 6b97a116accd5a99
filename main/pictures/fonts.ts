import text from '@expo-google-fonts/alegreya-sans/400Regular/AlegreyaSans_400Regular.ttf?inline';
import italic from '@expo-google-fonts/alegreya-sans/400Regular_Italic/AlegreyaSans_400Regular_Italic.ttf?inline';
import bold from '@expo-google-fonts/alegreya-sans/700Bold/AlegreyaSans_700Bold.ttf?inline';
import title from '@fontsource/cinzel/files/cinzel-latin-700-normal.woff?inline';
import { causesFrom, type Problem, warningAt } from '../../shared/files/problem.ts';
import { catalogue } from '../../shared/locales/catalogue.ts';
import * as en from '../../shared/locales/en/authoring/export-fonts.ts';
import * as fr from '../../shared/locales/fr/authoring/export-fonts.ts';

const phrases = catalogue({ en, fr });

// The build puts these inside the program, so an export looks the same on a machine with no fonts.
// A PDF cannot fall back from one file to another, so Alegreya Sans is whole here, and not in the page's subsets.
const DATA_URLS = { text, italic, bold, title };

export const FONT_NAMES = ['text', 'italic', 'bold', 'title'] as const;
export type FontName = (typeof FONT_NAMES)[number];

export const fontBytes = (name: FontName): Buffer =>
  Buffer.from(DATA_URLS[name].split(',')[1] ?? '', 'base64');

/** What Alegreya Sans has, as ranges of a regular expression. */
const ALPHABETS = {
  latin: '\n -~\u00a0-ňŊ-žƏƒƠơƯưǄ-ǜǦǧǪǫǺ-țȪ-ȭȰ-ȳəʻʼʾʿḌḍḤḥḪḫḶḷṂ-ṉṚṛṞ-ṩṬ-ṯẀ-ẅẎẏẒẓẞẠ-ỹ',
  greek: '\u0384-\u038a\u038c\u038e-\u03a1\u03a3-\u03cf',
  polytonicGreek:
    '\u1f00-\u1f15\u1f18-\u1f1d\u1f20-\u1f45\u1f48-\u1f4d\u1f50-\u1f57\u1f59\u1f5b\u1f5d\u1f5f-\u1f7d\u1f80-\u1fb4\u1fb6-\u1fc4\u1fc6-\u1fd3\u1fd6-\u1fdb\u1fdd-\u1fef\u1ff2-\u1ff4\u1ff6-\u1ffe',
  cyrillic: 'Ѐ-џѢѣѪѫѲ-ѵҐ-ҝҠ-ҥҪҫҮ-ҳҶ-һӀ-ӂӋӌӏ-әӜ-ӟӢ-өӮ-ӹ',
  signs: '‐‒-―‘’‚“”„†‡•…‰′″‹›⁄€₴№™←-↙−≈≠≤≥',
};
const OUTSIDE_FONTS = new RegExp(`[^${Object.values(ALPHABETS).join('')}]`, 'gu');
const OUTSIDE_TITLE_FONT = /[^\n -~\u00a0-\u00ffŒœ‘’‚“”„‹›–—…€•]/u;
const MOST_SHOWN = 12;

/** The titles' font is Western European, so a title in another alphabet is set in bold. */
export const suitsTitleFont = (printed: string): boolean => !OUTSIDE_TITLE_FONT.test(printed);

/** A letter that the fonts lack loses its accent, or failing that becomes a question mark. It is added to `lost`. */
export function printable(words: string, lost?: Set<string>): string {
  return words
    .normalize('NFC')
    .replace(/[\u202f\u2009]/g, '\u00a0')
    .replace(/[^\S\n\u00a0]/g, ' ')
    .replace(OUTSIDE_FONTS, (letter) => {
      const plain = letter.normalize('NFKD').replace(/[\p{M}\p{C}]/gu, '');
      const printed = plain.replace(OUTSIDE_FONTS, '?');
      if (printed !== plain || (plain.length === 1 && /\p{L}/u.test(letter))) lost?.add(letter);
      return printed;
    });
}

const cause = causesFrom(phrases.cause);

export function warnOfLostLetters(lost: ReadonlySet<string>, warnings: Problem[]): void {
  const letters = [...lost].slice(0, MOST_SHOWN).join(' ') + (lost.size > MOST_SHOWN ? ' …' : '');
  if (lost.size > 0) warnings.push(warningAt([], cause('lettersLost', { letters })));
}
