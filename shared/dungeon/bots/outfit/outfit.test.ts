import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { heroCard, itemCard } from '../../model/cards.ts';
import { corePack } from '../../model/content/core-pack.ts';
import { levelToEquip } from '../../model/prices.ts';
import { printedTraits } from '../../rules/party.ts';
import { drawParty } from './draw-party.ts';
import { GEAR_TABLE, veteranAt } from './gear-table.ts';
import { adviseShopping } from './shopping.ts';
import { mainTrait } from './training.ts';

const cardsOf = ({ items }) => items.map(({ id }) => itemCard(corePack, id));
const traitOf = (id) => mainTrait(printedTraits(heroCard(corePack, id)));

describe('the gear table', () => {
  test.each([1, 4, 6])('V10.6 at level %i, every hero has a weapon and wears nothing too high', (level) => {
    for (const { id } of corePack.heroes) {
      const hero = veteranAt(corePack, id, level);
      const weapons = cardsOf(hero).filter(({ weapon }) => weapon);
      expect(
        weapons.map(({ source }) => source),
        id,
      ).toContain(GEAR_TABLE[level - 1].weapon ?? 'shop');
      expect(
        cardsOf(hero).filter((item) => levelToEquip(item) > level),
        id,
      ).toEqual([]);
      expect(
        hero.items.filter(({ equipped }) => !equipped),
        id,
      ).toEqual([]);
    }
  });

  test('V10.4 at level 4, 1,750 coins have bought Mordrog two black dice and one silver', () => {
    expect(veteranAt(corePack, 'mordrog', 4).traits.melee).toEqual([
      'silver',
      'black',
      'black',
      'black',
      'black',
    ]);
  });

  test('a withdrawn item is never handed out', () => {
    const items = corePack.items.map((item) => ({ ...item, withdrawn: item.source === 'gold' }));
    const hero = veteranAt({ ...corePack, items }, 'mordrog', 6);
    expect(cardsOf(hero).find(({ weapon }) => weapon).source).toBe('silver');
  });

  test('is the one in the manual', () => {
    const manual = readFileSync(new URL('../../../../docs/bots.md', import.meta.url), 'utf8');
    for (const [index, { weapon, armour, trinket, training, potions }] of GEAR_TABLE.entries()) {
      const cells = [
        index + 1,
        weapon ?? 'shop',
        armour ?? 'shop',
        trinket ?? 'none',
        training.toLocaleString('en'),
        potions.length,
      ];
      expect(manual).toContain(`| ${cells.join(' | ')} |`);
    }
  });
});

test('a drawn party has a fighter, an archer and a mage, and changes with the seed', () => {
  const parties = [1, 2, 3, 4, 5].map((seed) => drawParty(corePack, 3, seed));
  for (const party of parties) expect(party.map(traitOf).sort()).toEqual(['magic', 'melee', 'ranged']);
  expect(new Set(parties.map(String)).size).toBeGreaterThan(3);
});

describe('the shopping adviser', () => {
  const hero = (id, coins, items = [], level = 1) => ({
    hero: id,
    level,
    coins,
    traits: printedTraits(heroCard(corePack, id)),
    items: items.map((item) => ({ id: item.replace('-', ''), equipped: !item.startsWith('-') })),
  });
  const itemsIn = (deeds, kind) => deeds.filter((deed) => deed.kind === kind).map(({ item }) => item);

  test.each(['mordrog', 'silhouette', 'landrec'])(
    'V10.1 buys %s a weapon for the best trait and a potion, within 400 coins',
    (id) => {
      const bought = itemsIn(adviseShopping(corePack, hero(id, 400), { town: true }), 'buy').map((item) =>
        itemCard(corePack, item),
      );
      expect(new Set(bought.flatMap(({ weapon }) => weapon?.type ?? []))).toEqual(new Set([traitOf(id)]));
      expect(bought.map(({ potion }) => potion)).toContain('healing');
      expect(bought.reduce((sum, { price }) => sum + price, 0)).toBeLessThanOrEqual(400);
    },
  );

  test('V10.3 sells the weapon that a find replaces, and a find of no use', () => {
    const deeds = adviseShopping(
      corePack,
      hero('mordrog', 0, ['axe', '-kilnAxe', '-surveyorLens', '-cinderRune']),
      { town: true },
    );
    expect(itemsIn(deeds, 'sell')).toEqual(expect.arrayContaining(['axe', 'cinderRune']));
    expect(itemsIn(deeds, 'equip')).toContain('kilnAxe');
  });

  test('V10.6 keeps a better weapon until the hero’s level allows it', () => {
    const deeds = adviseShopping(corePack, hero('mordrog', 0, ['axe', '-millstoneMaul'], 2), { town: true });
    expect(deeds.filter(({ item }) => item === 'millstoneMaul' || item === 'axe')).toEqual([]);
  });

  test('V9.10 with no town, it only trains', () => {
    expect(adviseShopping(corePack, hero('landrec', 1100, ['staff', '-axe']), { town: false })).toEqual([
      { kind: 'train', type: 'magic', die: 'black' },
      { kind: 'train', type: 'magic', die: 'black' },
    ]);
  });
});
