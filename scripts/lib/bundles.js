import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { iconsPlugin } from '../icons-plugin.js';
import { DIST, ROOT } from './paths.js';

/** A bundle for Node or Electron's main process. It holds all its libraries but the native ones. */
function nodeBundle(folder, entry, file, format) {
  return {
    root: ROOT,
    publicDir: false,
    ssr: { noExternal: true, external: ['better-sqlite3', 'electron'] },
    build: {
      ssr: join(ROOT, entry),
      target: 'node20',
      outDir: join(DIST, folder),
      emptyOutDir: true,
      rolldownOptions: { output: { format, entryFileNames: file } },
    },
  };
}

const BUNDLES = {
  main: async () => nodeBundle('main', 'main/shell/index.ts', 'index.js', 'es'),
  // A sandboxed preload script cannot be an ES module.
  preload: async () => nodeBundle('preload', 'main/shell/preload.ts', 'index.cjs', 'cjs'),
  cli: async () => nodeBundle('cli', 'main/cli/index.ts', 'index.js', 'es'),
  renderer: async () => {
    const { default: react } = await import('@vitejs/plugin-react');
    return {
      root: join(ROOT, 'renderer'),
      base: './',
      plugins: [react(), iconsPlugin(ROOT)],
      build: {
        outDir: join(DIST, 'renderer'),
        emptyOutDir: true,
        assetsInlineLimit: 0,
        chunkSizeWarningLimit: 4000,
        reportCompressedSize: false,
      },
    };
  },
};

export const BUNDLE_NAMES = Object.keys(BUNDLES);
export const APP_BUNDLES = ['main', 'preload', 'renderer'];

/** Makes the output folder an app that Electron can open, wherever that folder is. */
function writeManifest() {
  const { name, productName, version, type } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  mkdirSync(DIST, { recursive: true });
  const manifest = { name, productName, version, type, main: 'main/index.js' };
  writeFileSync(join(DIST, 'package.json'), JSON.stringify(manifest, null, 2));

  const modules = join(DIST, 'node_modules');
  if (!DIST.startsWith(ROOT) && !existsSync(modules)) {
    symlinkSync(join(ROOT, 'node_modules'), modules, 'junction');
  }
}

export async function buildBundles(names) {
  // Imported late, because a fresh clone has no Vite until the script has installed it.
  const { build } = await import('vite');
  writeManifest();
  for (const name of names) {
    await build({ configFile: false, logLevel: 'warn', ...(await BUNDLES[name]()) });
  }
}
