import { expect, test } from 'vitest';
import type { Language } from '../../../shared/core/text.ts';
import { dungeonRuleBook, RULES } from '../../../shared/dungeon/reference/rules.ts';
import { searchRules } from './search.ts';

const found = (query: string, language: Language): string[] =>
  searchRules(dungeonRuleBook, query, language).flatMap(({ rules, terms }) => [
    ...rules.map((rule) => rule.id),
    ...terms.map((term) => term.key),
  ]);

test('an empty search shows every rule, in order', () => {
  expect(found('  ', 'en').slice(0, RULES.length)).toEqual(RULES.map((rule) => rule.id));
});

test('a search ignores case, accents and the order of words', () => {
  expect(found('PREPARER courir', 'fr')).toContain('B2.2');
  expect(found('PREPARER courir', 'fr')).not.toContain('B1.1');
});

test('a search reads only the player’s language', () => {
  expect(found('éboulement', 'en')).toEqual([]);
});

test.each([
  ['peau de fer', 'ability.ironskin'],
  ['cercle de garde', 'feat.wardingCircle'],
  ['v6.10', 'V6.10'],
])('a search for “%s” puts what has that name first', (query, first) => {
  expect(found(query, 'fr')[0]).toBe(first);
});
