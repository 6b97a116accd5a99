import { createRequire } from 'node:module';
import { describe, expect, test } from 'vitest';
import { trialsOf } from '../testing/trials.ts';
import { packSchema } from './check.ts';
import { relicPack } from './core-pack.ts';
import { cardOf, spaceOf } from './lookup.ts';
import { Wording } from './wording.ts';

const { cards, spaces, sheets, scenarios, affiliations } = relicPack;
const PARTS = ['effects', 'reward', 'penalty', 'traits', 'boost', 'icons'];

/** Each way to take one entry out of a list, or out of a list inside one of its entries. */
function lessOne(value, isOptional = true) {
  if (typeof value !== 'object') return [];
  if (!Array.isArray(value)) {
    return Object.entries(value).flatMap(([key, inner]) =>
      lessOne(inner, !['options', 'results', 'among'].includes(key)).map((less) => ({
        ...value,
        [key]: less,
      })),
    );
  }
  return value.flatMap((entry, index) => [
    ...(isOptional ? [value.toSpliced(index, 1)] : []),
    ...lessOne(entry).map((less) => value.with(index, less)),
  ]);
}

describe('every effect of every card changes what happens at the table', () => {
  test.each(cards.map((card) => [card.id, card]))('%s', (_, card) => {
    const maimed = PARTS.flatMap((part) => lessOne(card[part]).map((less) => ({ ...card, [part]: less })));
    const whole = trialsOf(card);
    const seen = [];
    expect(maimed.length).toBeGreaterThan(0);
    for (const less of maimed) {
      const differs = trialsOf(less).some((trial, index) => {
        seen[index] ??= whole[index]();
        return trial() !== seen[index];
      });
      expect(differs, JSON.stringify(less)).toBe(true);
    }
  });
});

test('at least 200 cards differ in what they do, and no two share a name', () => {
  const mechanics = cards.map(({ id, name, icon, deck, set, copies, ...rules }) => JSON.stringify(rules));
  expect(new Set(mechanics).size).toBeGreaterThanOrEqual(200);
  for (const language of ['en', 'fr'])
    expect(new Set(cards.map(({ name }) => name[language])).size).toBe(cards.length);
});

test('every icon exists', () => {
  const { icons } = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json');
  const named = [...cards, ...spaces, ...sheets, ...scenarios, ...affiliations];
  expect(named.filter(({ icon }) => !icons[icon]).map(({ icon }) => icon)).toEqual([]);
});

test('the check names what is wrong with a pack', () => {
  const [card, ...others] = cards;
  const faults = (changes) =>
    packSchema
      .safeParse({ ...relicPack, cards: [{ ...card, ...changes }, ...others] })
      .error?.issues.map(({ message }) => message);
  expect(faults({})).toBeUndefined();
  expect(faults({ id: others[0].id })).toEqual([`Two cards are called "${others[0].id}"`]);
  expect(faults({ reward: [{ do: 'goTo', space: 'nowhere' }] })).toEqual(['There is no space "nowhere"']);
  expect(faults({ type: 'event' })).toEqual([`"${card.id}" cannot be played`]);
  expect(faults({ reward: [{ do: 'sing' }] })).toHaveLength(1);
});

describe('text is worded from effects', () => {
  const [english, french] = ['en', 'fr'].map((language) => new Wording(relicPack, language));
  const plain = (lines) => lines.join(' ').replaceAll('\u00a0', ' ');
  const holder = { pack: relicPack };

  test.each([
    [
      'rustborn-raider',
      'Reward: gain 1 influence. Penalty: lose 1 influence.',
      'Récompense : gagnez 1 Influence. Pénalité : perdez 1 Influence.',
    ],
    [
      'minefield',
      'Test Cunning (8). Pass: draw 1 Power card. Fail: lose 1 Life.',
      'Testez Astuce (8). Réussite : piochez 1 carte Pouvoir. Échec : perdez 1 Vie.',
    ],
    [
      'decoy-swarm',
      'Spend a charge before a roll: an extra die in Cunning battles.',
      'Dépensez une charge avant un jet : un dé de plus aux combats d’Astuce.',
    ],
    [
      'exorcism',
      'Defeat 2 Willpower enemies. Reward: gain 1 Willpower.',
      'Battez 2 ennemis de Volonté. Récompense : gagnez 1 Volonté.',
    ],
  ])('%s', (id, en, fr) => {
    expect([english, french].map((wording) => plain(wording.card(cardOf(holder, id))))).toEqual([en, fr]);
  });

  test('a table of results gives its ranges', () => {
    expect(plain(english.space(spaceOf(holder, 'senate')))).toBe(
      'Roll a die + affiliations. 1–6: gain 3 influence. 7–9: gain 1 level. 10+: gain 1 level and draw 1 relic. Go to any Outer or Middle space.',
    );
  });

  test('every card says something different when any effect is taken away, in both languages', () => {
    for (const card of cards) {
      const maimed = PARTS.slice(0, -1).flatMap((part) =>
        lessOne(card[part]).map((less) => ({ ...card, [part]: less })),
      );
      for (const wording of [english, french]) {
        const text = plain(wording.card(card));
        expect(text).not.toMatch(/undefined|NaN/);
        for (const less of maimed) expect(plain(wording.card(less))).not.toBe(text);
      }
    }
  });
});
