import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { createServer } from 'vite';
import { beforeAll, expect, test } from 'vitest';
import { iconsPlugin } from './icons-plugin.js';
import { ROOT } from './lib/paths.js';
import { localesPlugin } from './locales-plugin.js';

const PSEUDO = 'en-XA';

/** Left out of the pseudo-language, as an unfinished translation would leave them. */
const UNTRANSLATED = { file: 'window/home.ts', key: 'cancel' };

function bracketed(value) {
  if (typeof value === 'string') return `⟦${value}⟧`;
  if (Array.isArray(value)) return value.map(bracketed);
  const entries = Object.entries(value).filter(([key]) => key !== UNTRANSLATED.key);
  return Object.fromEntries(entries.map(([key, inner]) => [key, bracketed(inner)]));
}

/** Writes the English, with every text in brackets, as the folder of one more language. */
function writePseudoLanguage(folder) {
  const english = import.meta.glob('../shared/locales/en/**/*.ts', { eager: true });
  for (const [source, words] of Object.entries(english)) {
    const file = source.split('/en/')[1];
    if (file === UNTRANSLATED.file) continue;
    const tables = Object.entries(bracketed(words));
    const path = join(folder, PSEUDO, file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(
      path,
      tables.map(([name, table]) => `export const ${name} = ${JSON.stringify(table)};`).join('\n'),
    );
  }
}

let server;
const load = (path) => server.ssrLoadModule(`/${path}`);

beforeAll(async () => {
  const folder = mkdtempSync(join(tmpdir(), 'oubliette-test-'));
  writePseudoLanguage(folder);
  server = await createServer({
    configFile: false,
    root: ROOT,
    logLevel: 'error',
    plugins: [localesPlugin(folder), iconsPlugin(ROOT)],
    server: { middlewareMode: true, ws: false, watch: null },
    optimizeDeps: { noDiscovery: true },
  });
  return async () => {
    await server.close();
    rmSync(folder, { recursive: true, force: true });
  };
});

test('a folder is a language, which the system and --lang can choose', async () => {
  const { LANGUAGES } = await load('shared/core/text.ts');
  const { systemLanguage } = await load('shared/core/system-language.ts');
  const { readArguments } = await load('main/cli/arguments.ts');
  expect(LANGUAGES).toEqual(['en', 'fr', PSEUDO]);
  expect(systemLanguage(['en_XA.UTF-8'])).toBe(PSEUDO);
  expect(systemLanguage(['en-US'])).toBe('en');
  expect(readArguments(['--lang', PSEUDO, '--fast'], 'en').mistake).toBe('⟦Unknown option “--fast”.⟧');
  expect(readArguments(['--lang', 'de'], 'en').mistake).toBe('--lang takes en, fr, or en-XA.');
});

async function shown(element) {
  const { LanguageContext } = await load('renderer/locales/language.tsx');
  return renderToStaticMarkup(createElement(LanguageContext, { value: PSEUDO }, element));
}

test('the language menu offers it', async () => {
  const { LanguageSwitch } = await load('renderer/app/LanguageSwitch.tsx');
  const { ShellContext } = await load('renderer/app/shell.ts');
  const menu = await shown(createElement(ShellContext, { value: {} }, createElement(LanguageSwitch)));
  expect(menu).toContain('aria-label="⟦Language⟧"');
  expect(menu).toContain('<span lang="en-XA">⟦English⟧</span>');
});

test('the log speaks it, with an author’s names in the nearest language', async () => {
  const { Said } = await load('renderer/locales/language.tsx');
  const message = {
    key: 'log.attacks',
    params: { who: { fr: 'Squelette', en: 'Skeleton' }, target: { de: 'Held' } },
  };
  expect(await shown(createElement(Said, { message }))).toBe('⟦<b>Skeleton</b> attacks <b>Held</b>.⟧');
});

test('the faults of a file are worded in it', async () => {
  const { fileCause } = await load('shared/files/causes.ts');
  const { describeProblem, errorAt } = await load('shared/files/problem.ts');
  expect(describeProblem(errorAt(['title'], fileCause('empty')), PSEUDO)).toBe(
    '⟦title: ⟦The file is empty.⟧⟧',
  );
});

test('English stands in for a key or a file that it lacks', async () => {
  const { textIn } = await load('shared/core/text.ts');
  const { appWords } = await load('renderer/locales/app.ts');
  const { homeWords } = await load('renderer/locales/home.ts');
  expect(textIn(appWords.close, PSEUDO)).toBe('⟦Close⟧');
  expect(textIn(appWords.cancel, PSEUDO)).toBe('Cancel');
  const [first] = Object.values(homeWords);
  expect(textIn(first, PSEUDO)).toBe(first.en);
});
