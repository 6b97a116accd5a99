import { expect, it } from 'vitest';
import { BASE_RULES } from '../vocabulary.ts';
import { RULES } from './rules.ts';
import { UNCONFIRMED } from './unconfirmed.ts';

const ids = RULES.map((rule) => rule.id);

const sources = import.meta.glob<string>(
  ['/shared/dungeon/**/*.ts', '/renderer/**/*.{ts,tsx}', '!**/*.test.*', '!**/dungeon/reference/**'],
  {
    query: '?raw',
    import: 'default',
    eager: true,
  },
);

it('gives each id once', () => {
  expect(ids).toEqual([...new Set(ids)]);
});

it('explains exactly the base rules that the game names', () => {
  expect(ids.filter((id) => id.startsWith('B')).sort()).toEqual(Object.values(BASE_RULES).sort());
});

it('explains every variant rule that the game cites to a player', () => {
  const cited = Object.values(sources).flatMap((source) => source.match(/(?<=')V\d+\.\d+(?=')/g) ?? []);
  expect(cited).toContain('V2.1');
  expect(cited.filter((id) => !ids.includes(id))).toEqual([]);
});

it('refers only to rules that it holds', () => {
  const mentioned = JSON.stringify(RULES).match(/\b[BV]\d+\.\d+/g) ?? [];
  expect([...mentioned, ...Object.keys(UNCONFIRMED)].filter((id) => !ids.includes(id))).toEqual([]);
});

it.each(RULES)('gives the same figures in both languages for $id', ({ text, ruling }) => {
  // Small counts are spelt out in one language or the other, as the sentence needs.
  const figuresIn = (words: string) => new Set(words.match(/\d+/g)?.filter((figure) => Number(figure) > 2));
  for (const { en, fr } of ruling ? [text, ruling] : [text]) {
    expect(fr).not.toBe(en);
    expect(figuresIn(fr)).toEqual(figuresIn(en));
  }
});
