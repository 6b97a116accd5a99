import { describe, expect, test } from 'vitest';
import { heroCard, itemCard, monsterKind } from '../../model/cards.ts';
import { corePack } from '../../model/content/core-pack.ts';
import { applyPack } from './apply.ts';
import { cardsOn } from './cards.ts';
import { changesBetween, withChanges } from './changes.ts';
import { duelOdds } from './duel.ts';
import { emptyPackFile, problemsOf, withCard } from './editing.ts';
import { ENTRY_SCHEMAS, SHELVES } from './schema.ts';

const EMPTY = emptyPackFile('ours', { en: 'Ours' });

/** Rank 0 and no rank are the same ability. */
const withoutZeroRanks = (entry) =>
  JSON.parse(JSON.stringify(entry), (key, value) =>
    ['abilities', 'offHand'].includes(key)
      ? Object.fromEntries(Object.entries(value).filter(([, rank]) => rank !== 0))
      : value,
  );

test.each(SHELVES)('any of the %s can be changed into the next one', (shelf) => {
  const entries = cardsOn(corePack, shelf).map(({ entry }) => entry);
  const schema = ENTRY_SCHEMAS[shelf];
  for (const [index, original] of entries.entries()) {
    const wanted = entries.at(index - 1);
    const changed = withChanges(schema, original, changesBetween(schema, original, wanted));
    expect(withoutZeroRanks(changed)).toEqual(withoutZeroRanks(wanted));
  }
});

test('a shipped card is written as its differences, and leaves the file once it is as it was', () => {
  const mordrog = heroCard(corePack, 'mordrog');
  const tougher = withCard(EMPTY, corePack, { shelf: 'heroes', entry: { ...mordrog, life: 20 } });
  expect(tougher).toMatchObject({ formatVersion: 1, heroes: { mordrog: { life: 20 } } });
  expect(Object.keys(tougher.heroes.mordrog)).toEqual(['life']);
  expect(withCard(tougher, corePack, { shelf: 'heroes', entry: mordrog }).heroes).toEqual({});
});

test('a fault is placed at its field, counting from the card', () => {
  const ogre = monsterKind(corePack, 'ogre');
  const entry = { ...ogre, master: { ...ogre.master, dice: ogre.master.dice.with(2, []) } };
  expect(problemsOf(EMPTY, corePack, { shelf: 'monsters', entry })).toMatchObject([
    { severity: 'error', cause: { code: 'noDice' }, path: ['master', 'dice', 2] },
  ]);
});

describe('the odds of a duel', () => {
  const plain = { abilities: {}, powers: undefined };
  const ogre = monsterKind(corePack, 'ogre');
  const dummy = { ...ogre.normal, ...plain, life: 1, armour: [1, 1, 1, 1], dice: Array(4).fill(['red']) };
  const hero = { ...heroCard(corePack, 'mordrog'), ...plain, armour: 0, kit: [] };
  const sword = itemCard(corePack, 'sword');
  const club = { ...sword, weapon: { type: 'melee', dice: ['red'], abilities: {}, surges: [], offHand: {} } };
  const red = [{ miss: true }, { damage: 1 }, { damage: 2 }, { damage: 3 }, { damage: 3 }, { damage: 4 }];
  const file = [
    { shelf: 'monsters', entry: { ...ogre, normal: dummy } },
    { shelf: 'heroes', entry: { ...hero, traits: { melee: 0, ranged: 0, magic: 0 } } },
    { shelf: 'items', entry: club },
  ].reduce((so, card) => withCard(so, corePack, card), { ...EMPTY, dice: { red } });
  const { pack } = applyPack(corePack, file);
  const duel = { hero: 'mordrog', weapon: 'sword', monster: 'ogre', master: false, level: 1, range: 5 };

  test('V9.2: one die against armour 1 and the doubled life of 2 wounds 0, 1, 2, 2 or 3', () => {
    expect(duelOdds(pack, { ...duel, striker: 'hero' })).toEqual({ hit: 0.833, wounds: 1.333, kill: 0.5 });
  });

  test('V6.1: the same die against a hero with no armour wounds 1, 2, 2, 2 or 3', () => {
    const odds = duelOdds(pack, { ...duel, weapon: null, striker: 'monster' });
    expect(odds).toEqual({ hit: 0.833, wounds: 1.667, kill: 0 });
  });
});
