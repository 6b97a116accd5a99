import { existsSync, mkdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { asciiPlugin } from '../ascii-plugin.js';
import { iconsPlugin } from '../icons-plugin.js';
import { localesPlugin } from '../locales-plugin.js';
import { DIST, LOCALES, ROOT, SHIPPED_DIST } from './paths.js';
import { SetupError } from './processes.js';

/** The libraries that load files of their own. They alone are in `dependencies`, and ship beside the bundles. */
export const EXTERNALS = ['@napi-rs/canvas', 'better-sqlite3', 'pdfkit', 'ws'];

const oldestBrowsers = () => JSON.parse(readFileSync(join(ROOT, 'shared', 'oldest-browsers.json'), 'utf8'));

const PROGRAM = '?program';

/**
 * `import source from './worker.ts?program'` gives that module's whole bundle as text. A worker thread
 * started from it needs no file of its own, so it runs the same from any bundle, archive or test.
 */
export function programPlugin() {
  return {
    name: 'oubliette-program',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith(PROGRAM)) return null;
      const vite = await import('vite');
      const config = nodeBundle('program', relative(ROOT, id.slice(0, -PROGRAM.length)), 'index.cjs', 'cjs');
      // The thread is given a `require` that finds the external libraries, which `import()` would not use.
      config.build.rolldownOptions.output.dynamicImportInCjs = false;
      const build = { ...config.build, write: false, emptyOutDir: false };
      const { output } = await vite.build({ ...config, configFile: false, logLevel: 'warn', build });
      return `export default ${JSON.stringify(output[0].code)};`;
    },
  };
}

const CORE_PACK = 'shared/dungeon/model/content/core-pack.ts';
let corePackText;

async function readCorePack() {
  const vite = await import('vite');
  const config = nodeBundle('program', CORE_PACK, 'index.js', 'es');
  const build = { ...config.build, write: false, emptyOutDir: false };
  const { output } = await vite.build({ ...config, configFile: false, logLevel: 'warn', build });
  const { corePack } = await import(`data:text/javascript,${encodeURIComponent(output[0].code)}`);
  return JSON.stringify(corePack);
}

/** Has the schema read the built-in cards once, during the build, and not at each launch in each process. */
function corePackPlugin() {
  return {
    name: 'oubliette-core-pack',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith(CORE_PACK)) return null;
      corePackText ??= readCorePack();
      return `export const corePack = JSON.parse(${JSON.stringify(await corePackText)});`;
    },
  };
}

/** A bundle for Node or Electron's main process. It holds all its libraries but the externals. */
function nodeBundle(folder, entry, file, format, codeSplitting = false) {
  return {
    root: ROOT,
    publicDir: false,
    plugins: [iconsPlugin(ROOT), localesPlugin(LOCALES), programPlugin(), asciiPlugin()],
    ssr: { noExternal: true, external: [...EXTERNALS, 'electron', '@playwright/test'] },
    build: {
      ssr: join(ROOT, entry),
      target: 'node20',
      outDir: join(DIST, folder),
      emptyOutDir: true,
      rolldownOptions: {
        output: { format, entryFileNames: file, chunkFileNames: '[name].js', codeSplitting },
      },
    },
  };
}

/** Each of these files goes in one piece with all that it imports, as Node is slow to load many small modules. */
const MAIN_PIECES = ['shell/options', 'shell/start', 'app'].map((path, rank, all) => ({
  name: basename(path),
  test: (id) => id.replaceAll('\\', '/').endsWith(`/main/${path}.ts`),
  priority: all.length - rank,
}));

const BUNDLES = {
  // In pieces, so that the window opens before the rules are loaded.
  main: async () => {
    const config = nodeBundle('main', 'main/shell/index.ts', 'index.js', 'es', { groups: MAIN_PIECES });
    return { ...config, plugins: [corePackPlugin(), ...config.plugins] };
  },
  // A sandboxed preload script cannot be an ES module.
  preload: async () => nodeBundle('preload', 'main/shell/preload.ts', 'index.cjs', 'cjs'),
  renderer: async () => {
    const { default: react } = await import('@vitejs/plugin-react');
    return {
      root: join(ROOT, 'renderer'),
      base: './',
      plugins: [corePackPlugin(), localesPlugin(LOCALES), react(), iconsPlugin(ROOT), asciiPlugin()],
      build: {
        outDir: join(DIST, 'renderer'),
        emptyOutDir: true,
        target: Object.entries(oldestBrowsers()).map(([name, version]) => name + version),
        assetsInlineLimit: 0,
        chunkSizeWarningLimit: 4000,
        reportCompressedSize: false,
      },
    };
  },
};

export const APP_BUNDLES = Object.keys(BUNDLES);

/** What ships besides the window's bundles. */
const SHIPPED_PROGRAMS = {
  cli: 'main/cli/index.ts',
  launch: 'main/launch/index.ts',
  purpose: 'main/launch/purpose.ts',
};

/** Several commands may run at once, and none must read half of a file that another is writing. */
function writeWhole(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  const partial = `${path}.${process.pid}`;
  writeFileSync(partial, text);
  renameSync(partial, path);
}

/** Makes the output folder an app that Electron can open, wherever that folder is. */
function writeManifest() {
  const { name, productName, version, type } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const manifest = { name, productName, version, type, main: 'main/index.js' };
  writeWhole(join(DIST, 'package.json'), JSON.stringify(manifest, null, 2));

  const modules = join(DIST, 'node_modules');
  if (!DIST.startsWith(ROOT) && !existsSync(modules)) {
    symlinkSync(join(ROOT, 'node_modules'), modules, 'junction');
  }
}

async function build(config) {
  // Imported late, because a fresh clone has no Vite until the script has installed it.
  const vite = await import('vite');
  writeManifest();
  // The plugins that run a build of their own are slow on purpose.
  const rolldownOptions = { ...config.build.rolldownOptions, checks: { bundlerTimings: false } };
  return vite.build({
    configFile: false,
    logLevel: 'warn',
    ...config,
    build: { ...config.build, rolldownOptions },
  });
}

export async function buildBundles(names) {
  for (const name of names) await build(await BUNDLES[name]());
}

/** Builds all that npm and electron-builder pack, with the licences of the libraries in each bundle. */
export async function buildShipped() {
  if (DIST !== SHIPPED_DIST) throw new SetupError('Packages are made from dist/. Unset OUBLIETTE_DIST.');
  const configs = [
    ...(await Promise.all(Object.values(BUNDLES).map((configOf) => configOf()))),
    ...Object.entries(SHIPPED_PROGRAMS).map(([name, entry]) => nodeBundle(name, entry, 'index.js', 'es')),
  ];
  for (const config of configs) {
    await build({ ...config, build: { ...config.build, license: { fileName: 'licences.md' } } });
  }
}

/** Builds a TypeScript program that needs no window into one file for Node, and gives its path. */
export async function buildProgram(name, entry) {
  const config = nodeBundle(name, entry, 'index.js', 'es');
  const { output } = await build({ ...config, build: { ...config.build, write: false } });
  const path = join(config.build.outDir, 'index.js');
  writeWhole(path, output[0].code);
  return path;
}
