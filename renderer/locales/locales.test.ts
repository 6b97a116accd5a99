import { IntlMessageFormat } from 'intl-messageformat';
import { describe, expect, test } from 'vitest';
import { formatText } from '../../shared/core/format.ts';
import { LANGUAGES, type Phrase } from '../../shared/core/text.ts';
import { declareWords } from './board.ts';

const modules = import.meta.glob(['./*.ts', '!./*.test.ts'], { eager: true });

/** Every object with a string in some language, wherever it is nested. */
function patternsIn(value: unknown, path: string): [string, Phrase][] {
  if (typeof value !== 'object' || value === null) return [];
  if (LANGUAGES.some((language) => language in value)) return [[path, value as Phrase]];
  return Object.entries(value).flatMap(([name, inner]) => patternsIn(inner, `${path}.${name}`));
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

function argumentsOf(pattern: string): string[] {
  return [...new Set(namesIn(new IntlMessageFormat(pattern, 'en').getAst()))].sort();
}

describe.each(Object.entries(modules))('%s', (file, words) => {
  const patterns = patternsIn(words, file);

  test('says everything in both languages, from the same values', () => {
    for (const [path, { en, fr }] of patterns) {
      expect(en, path).toBeTruthy();
      expect(fr, path).toBeTruthy();
      expect(argumentsOf(fr), path).toEqual(argumentsOf(en));
    }
  });

  test('holds only patterns that can be filled in', () => {
    for (const [path, pattern] of patterns) {
      const params = Object.fromEntries(argumentsOf(pattern.en).map((name) => [name, 2]));
      for (const language of LANGUAGES) {
        expect(formatText(pattern, language, params), path).not.toMatch(/[{}]/);
      }
    }
  });
});

test('the check finds the words of every screen', () => {
  expect(patternsIn(modules, 'locales').length).toBeGreaterThan(200);
});

test('V1.2 in French, Battle says what a step costs', () => {
  expect(declareWords.battle.gives.fr).toContain('1 de fatigue par pas');
});
