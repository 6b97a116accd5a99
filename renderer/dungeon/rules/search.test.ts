import { expect, test } from 'vitest';
import type { Language } from '../../../shared/core/text.ts';
import { RULES } from '../../../shared/dungeon/reference/rules.ts';
import { searchRules } from './search.ts';

const found = (query: string, language: Language): string[] =>
  searchRules(query, language).flatMap((section) => section.rules.map((rule) => rule.id));

test('an empty search shows every rule', () => {
  expect(found('  ', 'en')).toEqual(RULES.map((rule) => rule.id));
});

test('a search ignores case, accents and the order of words', () => {
  expect(found('PREPARER courir', 'fr')).toContain('B2.2');
  expect(found('PREPARER courir', 'fr')).not.toContain('B1.1');
});

test('a search reads only the player’s language', () => {
  expect(searchRules('éboulement', 'en')).toEqual([]);
});
