import { icons } from '@iconify-json/game-icons';
import { describe, expect, it } from 'vitest';
import { canWear } from '../powers/gear.ts';
import { BOX_ITEMS } from './box-items.ts';
import { corePack } from './core-pack.ts';

const { dice, feats, heroes, monsters } = corePack;
/** The box's other cards have tests of their own. */
const items = corePack.items.filter(({ id }) => !BOX_ITEMS.some((item) => item.id === id));
const byId = (list, id) => list.find((entry) => entry.id === id);
const total = (list, field) => list.reduce((sum, entry) => sum + (entry[field] ?? 0), 0);

describe('the core pack', () => {
  it('uses only icons that exist', () => {
    const powers = heroes.flatMap((hero) => hero.powers ?? []).filter(({ icon }) => icon);
    const names = [...heroes, ...monsters, ...corePack.items, ...feats, ...powers].map((entry) => entry.icon);
    expect(names.filter((name) => !(name in icons.icons))).toEqual([]);
  });

  it('gives no two figures the same icon, and no two heroes the same colour', () => {
    const figures = [...heroes, ...monsters];
    expect(new Set(figures.map((figure) => figure.icon)).size).toBe(figures.length);
    expect(new Set(heroes.map((hero) => hero.colour)).size).toBe(heroes.length);
  });

  it('repeats no id', () => {
    const ids = [...heroes, ...monsters, ...corePack.items, ...feats].map((entry) => entry.id);
    expect(new Set(ids).size).toBe(ids.length);
  });

  it('has all its text in both languages', () => {
    const texts = [
      ...heroes.flatMap((hero) => [hero.name, hero.blurb]),
      ...monsters.flatMap((monster) => [monster.normal.name, monster.master.name]),
      ...corePack.items.flatMap((item) => [item.name, item.flavour]),
      ...feats.flatMap((feat) => [feat.name, feat.text]),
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

    expect(kit.map((item) => item.source)).toEqual(kit.map(() => 'shop'));
    expect(total(kit, 'price')).toBeLessThanOrEqual(300);
    expect(canWear(hero, kit)).toBe(true);
    expect(hero.traits[kit.find((item) => item.weapon).weapon.type]).toBe(
      Math.max(...Object.values<number>(hero.traits)),
    );
  });

  it('V10.2 sells healing for 75 and the other four potions for 50', () => {
    const prices = items.filter((item) => item.potion).map((item) => [item.potion, item.price]);
    expect(Object.fromEntries(prices)).toEqual({
      healing: 75,
      vitality: 50,
      power: 50,
      invulnerability: 50,
      invisibility: 50,
    });
  });

  it('V10.1 has a shop of twenty items beside the potions, and a price on nothing else', () => {
    expect(items.filter((item) => item.source === 'shop' && !item.potion).length).toBeGreaterThanOrEqual(20);
    expect(items.filter((item) => (item.source === 'shop') !== item.price > 0)).toEqual([]);
  });

  it('V6.4 Blinding Light costs 200, and stuns by itself and not for surges', () => {
    const { price, weapon } = byId(items, 'blindingLight');
    expect(price).toBe(200);
    expect(weapon.dice).toEqual(['white', 'yellow']);
    expect(weapon.abilities).toEqual({ dazzle: 1 });
    expect(weapon.surges).toEqual([{ cost: 2, gives: { damage: 1 } }]);
  });

  it.each(['copper', 'silver', 'gold'])(
    'has 18 %s treasures, for every kind of hero, some of them cursed',
    (tier) => {
      const deck = items.filter((item) => item.source === tier);
      expect(deck.length).toBeGreaterThanOrEqual(18);
      expect(new Set(deck.map((item) => item.weapon?.type ?? item.slot))).toEqual(
        new Set(['melee', 'ranged', 'magic', 'armour', 'oneHand', 'other']),
      );
      expect(deck.filter((item) => item.cursed).length).toBeGreaterThanOrEqual(2);
    },
  );

  it('has no two items that do the same thing', () => {
    const effects = items.map(({ id, name, flavour, icon, source, price, ...effect }) =>
      JSON.stringify(effect),
    );
    expect(new Set(effects).size).toBe(items.length);
  });

  it('V6.5 has no treasure that heals or adds movement', () => {
    const healsOrMoves = /"(regeneration|leech|speed|fly|soar|leap|potion)":/;
    const treasures = items.filter((item) => item.source !== 'shop');
    expect(treasures.filter((item) => healsOrMoves.test(JSON.stringify(item)))).toEqual([]);
  });

  it('B5.4 has three decks of 17 feats, with the copies that the rules list', () => {
    const copies = (deck) =>
      feats
        .filter((feat) => feat.deck === deck)
        .map((feat) => feat.copies)
        .sort()
        .join('');
    expect(['fighting', 'subterfuge', 'wizardry'].map(copies)).toEqual([
      '111222233',
      '111222233',
      '111222233',
    ]);
  });
});
