import italic from '@fontsource/alegreya-sans/files/alegreya-sans-latin-400-italic.woff?inline';
import text from '@fontsource/alegreya-sans/files/alegreya-sans-latin-400-normal.woff?inline';
import bold from '@fontsource/alegreya-sans/files/alegreya-sans-latin-700-normal.woff?inline';
import title from '@fontsource/cinzel/files/cinzel-latin-700-normal.woff?inline';

// The build puts these inside the program, so an export looks the same on a machine with no fonts.
const DATA_URLS = { text, italic, bold, title };

export const FONT_NAMES = ['text', 'italic', 'bold', 'title'] as const;
export type FontName = (typeof FONT_NAMES)[number];

export const fontBytes = (name: FontName): Buffer =>
  Buffer.from(DATA_URLS[name].split(',')[1] ?? '', 'base64');

const OUTSIDE_FONTS = /[^\n -~\u00a0-\u00ffŒœ‘’‚“”„‹›–—…€•]/gu;

/** The fonts are Western European. Another letter loses its accent, or failing that becomes a question mark. */
export function printable(words: string): string {
  return words
    .replace(/[\u202f\u2009]/g, '\u00a0')
    .replace(/[^\S\n\u00a0]/g, ' ')
    .replace(OUTSIDE_FONTS, (letter) =>
      letter
        .normalize('NFKD')
        .replace(/[\p{M}\p{C}]/gu, '')
        .replace(OUTSIDE_FONTS, '?'),
    );
}
