import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

const MODULE_ID = 'virtual:icons';
const SOURCE_FOLDERS = ['renderer', 'shared', 'maps'];

function quotedWords(root) {
  const words = new Set();
  for (const folder of SOURCE_FOLDERS) {
    for (const name of readdirSync(join(root, folder), { recursive: true })) {
      if (!/\.(tsx?|json)$/.test(name) || name.includes('.test.')) continue;
      const source = readFileSync(join(root, folder, name), 'utf8');
      for (const [, word] of source.matchAll(/['"]([a-z0-9-]+)(?=['"])/g)) words.add(word);
    }
  }
  return words;
}

/** Bundles the game-icons whose names the source quotes, as path data, and not all four thousand. */
export function iconsPlugin(root) {
  return {
    name: 'oubliette-icons',
    resolveId: (id) => (id === MODULE_ID ? `\0${MODULE_ID}` : null),
    load(id) {
      if (id !== `\0${MODULE_ID}`) return null;
      const { icons } = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json');
      const paths = [...quotedWords(root)]
        .filter((word) => Object.hasOwn(icons, word))
        .map((word) => [word, [...icons[word].body.matchAll(/ d="([^"]+)"/g)].map((match) => match[1])]);
      return `export default ${JSON.stringify(Object.fromEntries(paths))};`;
    },
  };
}
