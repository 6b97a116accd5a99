import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

const FRENCH_IMPORT = /import \* as fr from '[^']*\/fr\/([^']+)';/;
const JOINED = 'catalogue({ en, fr })';

/**
 * Makes a language of every folder in `folder`. A module that joins a file of English and French gets the same
 * file of the other languages too, so a page loads its own words and no others.
 */
export function localesPlugin(folder) {
  const others = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name !== 'en' && entry.name !== 'fr')
    .map((entry) => entry.name)
    .sort();
  return {
    name: 'oubliette-locales',
    enforce: 'pre',
    transform(code) {
      const file = others.length > 0 && code.includes(JOINED) && FRENCH_IMPORT.exec(code)?.[1];
      if (!file) return null;
      const pathIn = (language) => join(folder, language, file);
      const found = others.filter((language) => existsSync(pathIn(language)));
      const imports = found.map(
        (language, n) => `import * as other${n} from ${JSON.stringify(pathIn(language))};`,
      );
      const entries = found.map((language, n) => `${JSON.stringify(language)}: other${n}`);
      const joined = code.replace(JOINED, `catalogue({ en, fr, ${entries.join(', ')} })`);
      return { code: `${joined}\n${imports.join('\n')}`, map: null };
    },
  };
}
