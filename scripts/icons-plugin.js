import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

const SOURCE_FOLDERS = ['renderer', 'shared', 'maps'];

/** The files whose icons the home screen may show. */
const FIRST_SCREEN = /^renderer\/(app|home|ui)\/|\/feature\.ts$/;

function quotedWords(root, paths) {
  const words = new Set();
  for (const folder of SOURCE_FOLDERS) {
    for (const name of readdirSync(join(root, folder), { recursive: true })) {
      if (!/\.(tsx?|json)$/.test(name) || name.includes('.test.')) continue;
      if (!paths.test(`${folder}/${name.replaceAll('\\', '/')}`)) continue;
      const source = readFileSync(join(root, folder, name), 'utf8');
      for (const [, word] of source.matchAll(/['"]([a-z0-9-]+)(?=['"])/g)) words.add(word);
    }
  }
  return words;
}

const allIcons = () => createRequire(import.meta.url)('@iconify-json/game-icons/icons.json').icons;

function pathsModule(names) {
  const pathsOf = (name) => [...allIcons()[name].body.matchAll(/ d="([^"]+)"/g)].map((match) => match[1]);
  return `export default ${JSON.stringify(Object.fromEntries(names.map((name) => [name, pathsOf(name)])))};`;
}

/**
 * Bundles the game-icons whose names the source quotes, as path data, and apart from them those of the home screen.
 * All four thousand also go beside the page, in a file for each initial, which renderer/ui/icon-paths.ts loads on demand.
 */
export function iconsPlugin(root) {
  const quotedIn = (paths) => () =>
    pathsModule([...quotedWords(root, paths)].filter((word) => Object.hasOwn(allIcons(), word)));
  const modules = new Map([
    ['\0virtual:icons', quotedIn(/./)],
    ['\0virtual:first-icons', quotedIn(FIRST_SCREEN)],
    ['\0virtual:icon-names', () => `export default ${JSON.stringify(Object.keys(allIcons()))};`],
  ]);
  let isPage = false;
  return {
    name: 'oubliette-icons',
    configResolved(config) {
      isPage = !config.build.ssr;
    },
    resolveId: (id) => (modules.has(`\0${id}`) ? `\0${id}` : null),
    load: (id) => modules.get(id)?.() ?? null,
    generateBundle() {
      if (!isPage) return;
      const names = Object.keys(allIcons());
      for (const initial of new Set(names.map((name) => name[0]))) {
        const source = pathsModule(names.filter((name) => name[0] === initial));
        this.emitFile({ type: 'asset', fileName: `assets/icons-${initial}.js`, source });
      }
    },
  };
}
