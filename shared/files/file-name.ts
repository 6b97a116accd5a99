import { type Language, type LocalText, textIn } from '../core/text.ts';

/** Systems allow 255 bytes, and a letter may take four. */
const LONGEST_NAME = 55;

/** The title's letters and digits alone, which every system takes in a file's name. */
export function fileNameFor(title: LocalText, language: Language): string {
  const words = textIn(title, language).match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? ['Oubliette'];
  return [...words.join('-')].slice(0, LONGEST_NAME).join('');
}
