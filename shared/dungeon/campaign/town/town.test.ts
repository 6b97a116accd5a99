import { expect, test } from 'vitest';
import { itemCard } from '../../model/cards.ts';
import { corePack } from '../../model/content/core-pack.ts';
import { resalePrice } from '../../model/prices.ts';
import { isUnconscious, refuseDeparture } from '../departure.ts';
import { Saga } from '../testing/saga.ts';
import { shopFor } from './bot-shopping.ts';

const weaponOf = (tier: string) =>
  corePack.items.find(({ source, weapon }) => source === tier && weapon)?.id ?? '';
const packed = (...ids: string[]) => ids.map((id) => ({ id, equipped: false }));
const buy = (item: string) => ({ kind: 'buy', item }) as const;
const train = (die: 'black' | 'silver' | 'gold', type: 'melee' | 'magic' = 'melee') =>
  ({ kind: 'train', type, die }) as const;

test('V10.1 the shop sells basic items at their printed price, and no treasure', () => {
  const saga = new Saga().do('mordrog', buy('axe'), buy('chainMail'), buy('crossbow'));
  expect(saga.hero('mordrog')).toMatchObject({
    coins: 400 - 100 - 100 - 150,
    items: [
      { id: 'axe', equipped: true },
      { id: 'chainMail', equipped: true },
      { id: 'crossbow', equipped: false },
    ],
  });
  expect(saga.refusalOf('mordrog', buy('sword'))).toMatchObject({
    rule: 'V10.1',
    params: { price: 75, coins: 50 },
  });
  expect(saga.refusalOf('mordrog', buy('leather'))).toBeNull();
  for (const item of [weaponOf('copper'), 'nonsense']) {
    expect(saga.refusalOf('landrec', buy(item))?.key).toBe('campaign.notInShop');
  }
});

test.each([
  ['vitality', 50],
  ['power', 50],
  ['invulnerability', 50],
  ['invisibility', 50],
  ['healing', 75],
])('V10.2 a %s potion costs %i', (kind, price) => {
  const potion = corePack.items.find((item) => item.potion === kind)?.id ?? '';
  expect(new Saga().do('mordrog', buy(potion)).purses).toEqual([400 - price, 400]);
});

test.each([
  ['dagger', 25],
  ['leather', 25],
  ['sword', 50],
  ['axe', 50],
  ['crossbow', 75],
  ['immolation', 100],
  [weaponOf('copper'), 250],
  [weaponOf('silver'), 500],
  [weaponOf('gold'), 750],
])('V10.3 %s sells for %i', (item, coins) => {
  const saga = new Saga()
    .set('mordrog', { coins: 0, items: packed(item) })
    .do('mordrog', { kind: 'sell', item });
  expect(saga.hero('mordrog')).toMatchObject({ coins, items: [] });
  expect(saga.refusalOf('mordrog', { kind: 'sell', item })?.key).toBe('campaign.notOwned');
});

test('V10.3 nothing sells for more than it cost', () => {
  expect(resalePrice({ source: 'shop', price: 10 })).toBe(10);
});

test('V10.4 a new black die costs 500, making it silver 750, and making that gold 1,000', () => {
  const saga = new Saga().set('mordrog', { coins: 2250 });
  const stages = (['black', 'silver', 'gold'] as const).map((die) => {
    const { coins, traits } = saga.do('mordrog', train(die, 'magic')).hero('mordrog');
    return [coins, traits.magic];
  });
  expect(stages).toEqual([
    [1750, ['black']],
    [1000, ['silver']],
    [0, ['gold']],
  ]);
  expect(saga.start().heroes[0]?.traits).toEqual({
    melee: ['black', 'black', 'black'],
    ranged: [],
    magic: ['gold'],
  });
});

test('V10.4 training needs the coins, the die below, and room among five', () => {
  const saga = new Saga().set('mordrog', { coins: 499 });
  expect(saga.refusalOf('mordrog', train('black'))?.key).toBe('campaign.tooDear');
  saga.set('mordrog', { coins: 5000 }).do('mordrog', train('black'), train('black'));
  expect(saga.refusalOf('mordrog', train('black'))?.key).toBe('campaign.traitFull');
  expect(saga.refusalOf('mordrog', train('gold'))?.params).toMatchObject({ die: 'silver' });
  expect(saga.refusalOf('mordrog', train('silver', 'magic'))?.params).toMatchObject({ die: 'black' });
});

test('V10.4 silver counts double, and gold triple', () => {
  const worth = (die: 'black' | 'silver' | 'gold') =>
    corePack.dice[die].reduce((sum, { surges = 0, enhancements = 0 }) => sum + surges + enhancements, 0);
  expect([worth('silver'), worth('gold')]).toEqual([2 * worth('black'), 3 * worth('black')]);
});

test('V10.5 two laden heroes can swap, and must have room in their packs before they leave', () => {
  const saga = new Saga()
    .set('mordrog', { items: [{ id: 'staff', equipped: true }, ...packed('dagger', 'dagger', 'bow')] })
    .set('landrec', { items: [{ id: 'axe', equipped: true }, ...packed('sword', 'sword', 'bow')] });
  saga.do('mordrog', { kind: 'give', item: 'staff', to: 'landrec' });
  expect(refuseDeparture(saga.company)).toMatchObject({ key: 'campaign.overloaded', params: { count: 4 } });
  saga.do('landrec', { kind: 'give', item: 'axe', to: 'mordrog' }, { kind: 'equip', item: 'staff' });
  const inHand = saga
    .start()
    .heroes.map(({ items }) => items.filter(({ equipped }) => equipped).map(({ id }) => id));
  expect(inHand).toEqual([['axe'], ['staff']]);
  expect(saga.purses).toEqual([400, 400]);
  for (const to of ['mordrog', 'stranger']) {
    expect(saga.refusalOf('mordrog', { kind: 'give', item: 'axe', to })?.key).toBe('campaign.notInParty');
  }
});

test.each([
  ['copper', 1],
  ['silver', 3],
  ['gold', 5],
])('V10.6 a %s item is equipped from level %i', (tier, needed) => {
  const item = weaponOf(tier);
  for (const level of [1, 2, 3, 4, 5, 6]) {
    const saga = new Saga().set('mordrog', { level, items: packed(item) }).set('landrec', { level });
    expect(saga.refusalOf('mordrog', { kind: 'equip', item })?.rule).toBe(
      level < needed ? 'V10.6' : undefined,
    );
    saga.do('mordrog', { kind: 'give', item, to: 'landrec' });
    expect(saga.hero('landrec').items).toEqual([{ id: item, equipped: level >= needed }]);
  }
});

test('equipping puts away what is in the way, and of two alike the spare is sold', () => {
  const saga = new Saga().do('mordrog', buy('sword'), buy('ironShield'), buy('axe'), buy('axe'), {
    kind: 'equip',
    item: 'axe',
  });
  saga.do('mordrog', { kind: 'sell', item: 'axe' });
  expect(saga.hero('mordrog').items).toEqual([
    ...packed('sword', 'ironShield'),
    { id: 'axe', equipped: true },
  ]);
  saga.do('mordrog', { kind: 'stow', item: 'axe' }, { kind: 'drop', item: 'sword' });
  expect(saga.hero('mordrog').items).toEqual(packed('ironShield', 'axe'));
});

test('the bot arms a new hero out of the hero’s own purse', () => {
  const saga = new Saga();
  saga.company = shopFor(corePack, saga.company, ['landrec']);
  const { items, coins } = saga.hero('landrec');
  const bought = items.map(({ id }) => itemCard(corePack, id));
  expect(bought.some(({ weapon }) => weapon)).toBe(true);
  expect(bought.reduce((sum, { price = 0 }) => sum + price, coins)).toBe(400);
  expect(saga.hero('mordrog')).toMatchObject({ coins: 400, items: [] });
});

test('V9.8 the bot sells no more than the temple asks for, and nothing if that cannot be met', () => {
  const items = [{ id: 'axe', equipped: true }, ...packed('tollkeeper')];
  const saga = new Saga().set('mordrog', { fate: 'fallen', coins: 150, items }).set('landrec', {
    fate: 'fallen',
    coins: 0,
    items: packed('dagger'),
    traits: { melee: [], ranged: [], magic: [] },
  });
  const [hopeless, { length }] = [saga.hero('landrec'), saga.company.campaign.chronicle];
  saga.company = shopFor(corePack, saga.company, ['mordrog', 'landrec']);
  expect(saga.company.campaign.chronicle.slice(length, length + 2).map(({ line }) => line)).toMatchObject([
    { key: 'campaign.log.sells', params: { coins: 250 } },
    { key: 'campaign.log.resurrected', params: { coins: 400 } },
  ]);
  expect(saga.hero('mordrog').traits.melee).toHaveLength(3);
  expect(saga.hero('landrec')).toEqual(hopeless);
});

test('V9.8 the bot keeps the gear that would not have spared it a die', () => {
  const items = ['axe', 'chainMail', 'healingPotion'].map((id) => ({ id, equipped: true }));
  const saga = new Saga().set('mordrog', { fate: 'fallen', level: 3, coins: 150, advanceDue: true, items });
  const { length } = saga.company.campaign.chronicle;
  saga.company = shopFor(corePack, saga.company, ['mordrog']);
  const lines = saga.company.campaign.chronicle.slice(length).map(({ line }) => line);
  // 150 + 250 - 400, then the advance: 200 to spend, and nothing to buy back.
  expect(lines.slice(0, 3)).toMatchObject([
    { key: 'campaign.log.sellsDie', params: { coins: 250 } },
    { key: 'campaign.log.resurrected', params: { coins: 400 } },
    { key: 'campaign.log.advance', params: { coins: 200 } },
  ]);
  expect(saga.hero('mordrog').items).toEqual(expect.arrayContaining(items));
});

test('V9.10 a hero who fell in the first half of an epic is known in camp to be unconscious', () => {
  const saga = new Saga(undefined, [2, 1]);
  const unconscious = () => saga.company.heroes.map((hero) => isUnconscious(saga.company.campaign, hero));
  saga.play('heroes', { mordrog: { life: 0 }, landrec: { life: 1 } });
  expect(unconscious()).toEqual([true, false]);
  saga.play('heroes');
  expect(unconscious()).toEqual([false, false]);
});
