import { icons } from '@iconify-json/game-icons';
import { describe, expect, it } from 'vitest';
import { corePack } from './core-pack.ts';

const { dice, heroes, items, monsters } = corePack;
const byId = (list, id) => list.find((entry) => entry.id === id);
const total = (list, field) => list.reduce((sum, entry) => sum + (entry[field] ?? 0), 0);

describe('the core pack', () => {
  it('uses only icons that exist', () => {
    const names = [...heroes, ...monsters, ...items].map((entry) => entry.icon);
    expect(names.filter((name) => !(name in icons.icons))).toEqual([]);
  });

  it('gives no two figures the same icon, and no two heroes the same colour', () => {
    const figures = [...heroes, ...monsters];
    expect(new Set(figures.map((figure) => figure.icon)).size).toBe(figures.length);
    expect(new Set(heroes.map((hero) => hero.colour)).size).toBe(heroes.length);
  });

  it('repeats no id', () => {
    const ids = [...heroes, ...monsters, ...items].map((entry) => entry.id);
    expect(new Set(ids).size).toBe(ids.length);
  });

  it('has all its text in both languages', () => {
    const texts = [
      ...heroes.flatMap((hero) => [hero.name, hero.blurb]),
      ...monsters.flatMap((monster) => [monster.normal.name, monster.master.name]),
      ...items.flatMap((item) => [item.name, item.flavour]),
    ];
    expect(texts.filter((text) => !text?.en || !text.fr)).toEqual([]);
  });

  it.each([
    ['red', 1, 6, 13, 2],
    ['blue', 1, 13, 6, 3],
    ['white', 1, 10, 10, 4],
    ['green', 0, 2, 13, 2],
    ['yellow', 0, 13, 2, 2],
  ])('B1.1 the faces of the %s die add up to the printed totals', (die, ...expected) => {
    expect(['miss', 'range', 'damage', 'surges'].map((field) => total(dice[die], field))).toEqual(expected);
  });

  it('V10.4 a silver die counts double and a gold die triple', () => {
    const powerDice = [dice.black, dice.silver, dice.gold];
    expect(powerDice.map((faces) => total(faces, 'surges'))).toEqual([2, 4, 6]);
    expect(powerDice.map((faces) => total(faces, 'enhancements'))).toEqual([3, 6, 9]);
  });

  it('V2.1 has the conquest values of the variant’s two examples', () => {
    const party = (...ids) => ids.map((id) => byId(heroes, id));
    expect(total(party('hawthorne', 'silhouette', 'landrec'), 'conquest')).toBe(9);
    expect(total(party('mordrog', 'trenloe'), 'conquest')).toBe(8);
  });

  it.each(heroes)('V9.1 $id has a kit that 300 coins buy and one hero can wear', (hero) => {
    const kit = hero.kit.map((id) => byId(items, id));
    const inSlot = (slot) => kit.filter((item) => item.slot === slot).length;
    expect(kit.map((item) => item.source)).toEqual(kit.map(() => 'shop'));
    expect(total(kit, 'price')).toBeLessThanOrEqual(300);
    expect(inSlot('oneHand') + 2 * inSlot('twoHands')).toBeLessThanOrEqual(2);
    expect(kit.some((item) => item.rune) && kit.some((item) => item.forbidsRunes)).toBe(false);
    expect(hero.traits[kit.find((item) => item.weapon).weapon.type]).toBeGreaterThanOrEqual(2);
  });

  it('V10.2 sells healing for 75 and the other potions for 50', () => {
    const prices = items.filter((item) => item.potion).map((item) => [item.potion, item.price]);
    expect(Object.fromEntries(prices)).toEqual({ healing: 75, vitality: 50, power: 50 });
  });

  it('V9.4 has enough copper treasures for four heroes to open two chests twice over', () => {
    expect(items.filter((item) => item.source === 'copper').length).toBeGreaterThanOrEqual(16);
  });

  it.each(monsters)('a master $id has 1 more life, 1 more armour and a power die', ({ normal, master }) => {
    const extraDie = ['black', 'silver', 'gold', 'gold'];
    expect(master.life).toBe(normal.life + 1);
    expect(master.armour).toEqual(normal.armour.map((armour) => armour + 1));
    expect(master.dice).toEqual(normal.dice.map((pool, tier) => [...pool, extraDie[tier]]));
  });
});
