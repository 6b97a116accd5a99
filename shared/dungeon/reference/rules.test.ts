import { expect, it } from 'vitest';
import { corePack } from '../model/content/core-pack.ts';
import { ABILITY_IDS, POTION_KINDS, TOKEN_KINDS } from '../model/content/vocabulary.ts';
import { BASE_RULES } from '../model/vocabulary.ts';
import { dungeonRuleBook, RULES } from './rules.ts';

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

it('explains every rule of the variant’s ten sections, in order', () => {
  const rulesInSection = [8, 6, 9, 6, 6, 20, 12, 8, 10, 6];
  const expected = rulesInSection.flatMap((count, section) =>
    Array.from({ length: count }, (_, rule) => `V${section + 1}.${rule + 1}`),
  );
  expect(ids.filter((id) => id.startsWith('V'))).toEqual(expected);
});

it('lists every ability, hero, token, potion and feat', () => {
  const keys = dungeonRuleBook.sections.flatMap(({ terms = [] }) => terms.map((term) => term.key));
  const expected = [
    ...ABILITY_IDS.map((id) => `ability.${id}`),
    ...corePack.heroes.map(({ id }) => `hero.${id}`),
    ...TOKEN_KINDS.map((kind) => `token.${kind}`),
    ...POTION_KINDS.map((kind) => `potion.${kind}`),
    ...corePack.feats.map(({ id }) => `feat.${id}`),
  ];
  expect(keys.sort()).toEqual(expected.sort());
});

it('explains every variant rule that the game cites to a player', () => {
  const cited = Object.values(sources).flatMap((source) => source.match(/(?<=')V\d+\.\d+(?=')/g) ?? []);
  expect(cited).toContain('V2.1');
  expect(cited.filter((id) => !ids.includes(id))).toEqual([]);
});

it('refers only to rules that it holds', () => {
  const mentioned = JSON.stringify(dungeonRuleBook).match(/\b[BV]\d+\.\d+/g) ?? [];
  expect(mentioned.filter((id) => !ids.includes(id))).toEqual([]);
});

it.each(RULES)('gives the same figures in both languages for $id', ({ text, ruling, unconfirmed }) => {
  // Small counts are spelt out in one language or the other, as the sentence needs.
  const figuresIn = (words: string) => new Set(words.match(/\d+/g)?.filter((figure) => Number(figure) > 2));
  for (const { en, fr } of [text, ruling, unconfirmed].filter(Boolean)) {
    expect(fr).not.toBe(en);
    expect(figuresIn(fr)).toEqual(figuresIn(en));
  }
});
