import { readdirSync, readFileSync } from 'node:fs';
import { IntlMessageFormat } from 'intl-messageformat';
import { describe, expect, test } from 'vitest';
import { formatText } from '../core/format.ts';
import { LANGUAGES } from '../core/text.ts';

const files = import.meta.glob('./*/**/*.ts', { eager: true });

function textsIn(value: unknown, path: string): [string, string][] {
  if (typeof value === 'string') return [[path, value]];
  return Object.entries(value as object).flatMap(([key, inner]) => textsIn(inner, `${path} ${key}`));
}

/** Every text of a language, by its file and its keys. */
function textsOf(language: string): Map<string, string> {
  const folder = `./${language}/`;
  const own = Object.entries(files).filter(([path]) => path.startsWith(folder));
  return new Map(own.flatMap(([path, words]) => textsIn(words, path.slice(folder.length))));
}

type Elements = ReturnType<IntlMessageFormat['getAst']>;

function namesIn(elements: Elements): string[] {
  return elements.flatMap((element) => {
    if ('children' in element) return namesIn(element.children);
    // Type 0 is plain text, whose value is no name.
    if (!('value' in element) || element.type === 0) return [];
    const branches = 'options' in element ? Object.values(element.options) : [];
    return [element.value, ...branches.flatMap((branch) => namesIn(branch.value))];
  });
}

const argumentsOf = (pattern: string): string[] =>
  [...new Set(namesIn(new IntlMessageFormat(pattern, 'en').getAst()))].sort();

/** French picks between "de" and "d’" by a value that English has no use for. */
const UNUSED_IN_ENGLISH = { 'relic/card-text.ts cardText scoped': ['on'] };

const english = textsOf('en');

test('the languages are the folders', () => {
  const folders = new Set(Object.keys(files).map((path) => path.split('/')[1]));
  expect([...LANGUAGES].sort()).toEqual([...folders].sort());
  expect(english.size).toBeGreaterThan(2000);
});

test('French lacks nothing', () => {
  const french = textsOf('fr');
  expect([...english.keys()].filter((key) => !french.get(key))).toEqual([]);
});

describe.each(LANGUAGES)('%s', (language) => {
  const texts = textsOf(language);

  test('has no key that English lacks', () => {
    expect([...texts.keys()].filter((key) => !english.get(key))).toEqual([]);
  });

  test('says everything from the same values as English', () => {
    for (const [key, text] of texts) {
      const needed = (pattern: string) =>
        argumentsOf(pattern).filter((name) => !UNUSED_IN_ENGLISH[key]?.includes(name));
      expect(needed(text), key).toEqual(needed(english.get(key)));
    }
  });

  test('holds only patterns that can be filled in', () => {
    for (const [key, text] of texts) {
      const params = Object.fromEntries(argumentsOf(text).map((name) => [name, 2]));
      expect(formatText({ [language]: text }, language, params), key).not.toMatch(/[{}]/);
    }
  });
});

describe('the source', () => {
  const sources = ['main', 'renderer', 'shared']
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true }).map((path) => `${folder}/${path}`.replaceAll('\\', '/')),
    )
    .filter((path) => /\.tsx?$/.test(path) && !/\.test\.|\/testing\/|^shared\/locales\//.test(path))
    .map((path) => ({ path, code: readFileSync(path, 'utf8') }));

  test('holds no French outside the catalogues', () => {
    const french = /\bfr: ['"`]|[àâçèéêëîïôùûÀÉ]|« /;
    const isComment = (line: string) => /^\s*(\/\/|\/?\*)/.test(line);
    // This one recognises items by their names in authors' packs, and shows none of them.
    const found = sources
      .filter(({ path }) => !path.endsWith('/withdrawn.ts'))
      .flatMap(({ path, code }) =>
        code
          .split('\n')
          .flatMap((line) => (french.test(line) && !isComment(line) ? `${path}: ${line.trim()}` : [])),
      );
    expect(found).toEqual([]);
  });

  test('joins catalogues in the one form to which the build adds other languages', () => {
    const joining = sources.filter(({ code }) => /from '[^']*locales\/(en|fr)\//.test(code));
    expect(joining.length).toBeGreaterThan(50);
    for (const { path, code } of joining) {
      const imports = [...code.matchAll(/import \* as (en|fr) from '[^']*locales\/\1\/([^']+)'/g)];
      const file = imports[0]?.[2];
      expect(
        imports.map(([, language, name]) => `${language}/${name}`),
        path,
      ).toEqual([`en/${file}`, `fr/${file}`]);
      expect(code.split('catalogue({ en, fr })'), path).toHaveLength(2);
    }
  });
});
