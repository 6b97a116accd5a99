import { icons } from '@iconify-json/game-icons';
import { expect, test } from 'vitest';
import { searchIcons } from './icon-search.ts';

test('an empty search lists every icon', () => {
  expect(searchIcons(' ')).toEqual(Object.keys(icons.icons));
});

test('a search takes its words in any order and case', () => {
  expect(searchIcons('Head wolf')).toEqual(['wolf-head']);
});

test('a whole word comes before a part of one', () => {
  expect(searchIcons('rat')[0]).toBe('rat');
  expect(searchIcons('rat')).toContain('pirate-flag');
});
