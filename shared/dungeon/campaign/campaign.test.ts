import { expect, test } from 'vitest';
import { formatText } from '../../core/format.ts';
import { LANGUAGES } from '../../core/text.ts';
import { heroCard, itemCard } from '../model/cards.ts';
import { corePack } from '../model/content/core-pack.ts';
import { pickUp } from '../rules/explore/loot.ts';
import { react } from '../rules/powers/react.ts';
import { Step } from '../rules/step.ts';
import { give } from '../testing/gear.ts';
import { shippedScenarios } from '../testing/shipped.ts';
import { messages } from './campaign.messages.ts';
import { partyLevel, refuseSuccession, refuseTeam, regroup, succeed } from './company.ts';
import { refuseDeparture } from './departure.ts';
import { isCamping, nextLeg } from './road.ts';
import { packWith, withCardsFrom } from './roster.ts';
import { recruit, Saga } from './testing/saga.ts';

const SHEETS = ['mordrog', 'landrec', 'silhouette', 'corbin', 'hawthorne'];
const atLevels = (...levels: number[]) => levels.map((level, seat) => recruit(SHEETS[seat] ?? '', level));
const DOWN = { life: 0 };

test('V9.1 a new hero has 300 coins, and a party has two to four different heroes', () => {
  expect(recruit('mordrog')).toMatchObject({ coins: 300, level: 1, items: [] });
  const verdicts = [1, 2, 3, 4, 5].map(
    (size) => refuseTeam(atLevels(...new Array(size).fill(1)), false)?.key,
  );
  expect(verdicts).toEqual(['campaign.partySize', undefined, undefined, undefined, 'campaign.partySize']);
  const twins = [recruit('mordrog'), { ...recruit('mordrog'), id: 'twin' }];
  expect(refuseTeam(twins, false)?.key).toBe('campaign.sheetTwice');
});

test('V9.1 heroes keep their gear from game to game, and what they use up is gone', () => {
  const saga = new Saga().do('mordrog', { kind: 'buy', item: 'axe' }, { kind: 'buy', item: 'healingPotion' });
  expect(saga.start().heroes[0]?.items.map(({ id }) => id)).toEqual(['axe', 'healingPotion']);
  const items = [
    { id: 'axe', equipped: true, exhausted: false },
    { id: 'cellarDoor', equipped: false, exhausted: true },
  ];
  const report = saga.play('heroes', { mordrog: { items, life: 2, fatigue: 0 } });
  expect(report.shares[0]?.treasures).toMatchObject([{ name: itemCard(corePack, 'cellarDoor').name }]);
  expect(saga.start().heroes[0]).toMatchObject({
    life: 16,
    fatigue: 3,
    items: items.map((held) => ({ ...held, exhausted: false })),
  });
});

test('V9.1 a hero keeps an item that only its scenario defines', () => {
  const saga = new Saga();
  const state = saga.start();
  const heirloom = { ...itemCard(corePack, 'kilnAxe'), id: 'heirloom' };
  const pack = { ...corePack, items: [...corePack.items, heirloom] };
  give(state.heroes[0], ['heirloom'], true);
  saga.finish({ ...state, setup: { ...state.setup, pack } }, 'heroes');
  expect(itemCard(packWith(corePack, saga.company.heroes), 'heirloom')).toEqual(heirloom);
});

test.each([
  [1, 100, 200],
  [2, 100, 200],
  [3, 200, 300],
  [4, 200, 300],
  [5, 300, 400],
  [6, 300, 0],
])('V9.2 level %i has an advance of %i and a reward of %i', (level, advance, reward) => {
  const saga = new Saga(atLevels(level, level), [1]);
  expect(saga.purses).toEqual([300 + advance, 300 + advance]);
  expect(saga.start().setup.level).toBe(level);
  saga.play('heroes');
  // The campaign is over, so no further advance is paid.
  expect(saga.purses).toEqual([300 + advance + reward, 300 + advance + reward]);
});

test('V9.2 the advance is paid once, however often a hero leaves and joins', () => {
  const saga = new Saga(atLevels(1, 1, 1));
  const { heroes } = saga.company;
  saga.company = regroup(regroup(saga.company, heroes.slice(0, 2)), heroes);
  expect(saga.purses).toEqual([400, 400, 400]);
});

test('V9.2 the reward and the advance follow each hero’s own level', () => {
  const saga = new Saga(atLevels(2, 3));
  expect(saga.purses).toEqual([300 + 100, 300 + 200]);
  saga.play('heroes');
  expect(saga.purses).toEqual([400 + 200 + 200, 500 + 300 + 200]);
});

test('V9.2 a level 5 hero who wins beside a level 6 is paid 400', () => {
  expect(new Saga(atLevels(5, 6)).play('heroes').shares.map(({ reward }) => reward)).toEqual([400, 0]);
});

test('V9.1 a hero who held a shield and a weapon that now takes both hands keeps both, the weapon in hand', () => {
  const items = ['ironShield', 'sling', 'leather'].map((id) => ({ id, equipped: true }));
  expect(withCardsFrom(corePack, { ...recruit('kirga'), items }).items).toEqual([
    { id: 'ironShield', equipped: false },
    { id: 'sling', equipped: true },
    { id: 'leather', equipped: true },
  ]);
});

test('V9.3 a fallen hero gets no reward, even after paying to come back', () => {
  const saga = new Saga();
  expect(saga.play('heroes', { landrec: DOWN }).shares.map(({ reward }) => reward)).toEqual([200, 0]);
  expect(saga.purses).toEqual([400 + 200 + 100, 400]);
  saga.do('landrec', { kind: 'resurrect' });
  expect(saga.purses).toEqual([700, 400 - 200 + 100]);
});

test('V9.4 each campaign dungeon holds three gold piles and two chests', () => {
  const ofCampaign = shippedScenarios.filter(({ id }) => /^(campaign|epic)-/.test(id));
  const counts = ofCampaign.map(({ treasure }) =>
    ['gold', 'chest'].map((kind) => treasure.filter((each) => each.kind === kind).length),
  );
  expect(counts).toEqual(new Array(8).fill([3, 2]));
});

test('V9.4 the three piles come home as 300 coins for each hero, even from a defeat', () => {
  const saga = new Saga();
  const step = new Step(saga.start(), react);
  for (const { cell } of step.state.treasure.filter(({ kind }) => kind === 'gold')) {
    for (const hero of step.state.heroes.slice(0, 1))
      pickUp(step, { ...hero, place: { ...hero.place, cell } });
  }
  expect(saga.finish(step.state, 'overlord').shares.map(({ loot }) => loot)).toEqual([300, 300]);
  expect(saga.purses).toEqual([400 + 300 + 100, 400 + 300 + 100]);
});

test('V9.5 each scenario gives a level, won or lost, up to 6, and the story goes on', () => {
  const saga = new Saga();
  const road = (['heroes', 'overlord', 'overlord', 'heroes', 'overlord', 'heroes', 'heroes'] as const).map(
    (winner) => {
      saga.play(winner);
      return [saga.hero('mordrog').level, nextLeg(saga.company.campaign)?.chapter];
    },
  );
  expect(road).toEqual([
    [2, 1],
    [3, 2],
    [4, 3],
    [5, 4],
    [6, 5],
    [6, 6],
    [6, undefined],
  ]);
  expect(refuseDeparture(saga.company)?.key).toBe('campaign.over');
});

test('V9.5 a hero whom the referee took out of the game comes home unchanged', () => {
  const saga = new Saga(atLevels(1, 1, 1));
  const [state, before] = [saga.start(), saga.hero('silhouette')];
  saga.finish({ ...state, heroes: state.heroes.slice(0, 2) }, 'heroes');
  expect(saga.hero('silhouette')).toEqual(before);
  expect(saga.purses).toEqual([700, 700, 400]);
});

test('V9.6 heroes team up within one level, and monsters and treasure follow the highest', () => {
  expect(refuseTeam(atLevels(2, 3, 2), false)).toBeNull();
  expect(refuseTeam(atLevels(2, 3, 4), false)).toMatchObject({
    rule: 'V9.6',
    params: { lowest: 2, highest: 4 },
  });
  const state = new Saga(atLevels(2, 3, 2)).start();
  expect(state.setup.level).toBe(3);
  expect(state.heroes.map(({ level }) => level)).toEqual([2, 3, 2]);
  expect(new Set(state.deck.map((id) => itemCard(corePack, id).source))).toEqual(new Set(['silver']));
});

test.each([
  [[1, 6], 4],
  [[1, 2], 2],
  [[1, 1, 5], 2],
  [[1, 1, 6], 3],
  [[1, 1, 1, 6], 2],
])('V9.7 with the option, levels %j team up at level %i', (levels, level) => {
  expect(refuseTeam(atLevels(...levels), true)).toBeNull();
  expect(partyLevel(atLevels(...levels), true)).toBe(level);
});

test('V9.8 a fallen hero pays 100 times the printed conquest value, before anything else', () => {
  const saga = new Saga();
  const report = saga.play('overlord', { mordrog: { ...DOWN, tokens: { curse: 2 } }, landrec: DOWN });
  expect(report.shares.map(({ resurrection }) => resurrection)).toEqual([400, 200]);
  expect(refuseDeparture(saga.company)).toMatchObject({ key: 'campaign.fallen', rule: 'V9.8' });
  expect(saga.refusalOf('landrec', { kind: 'buy', item: 'dagger' })?.rule).toBe('V9.8');
  saga.do('mordrog', { kind: 'resurrect' }).do('landrec', { kind: 'resurrect' });
  expect(saga.purses).toEqual([400 - 400 + 100, 400 - 200 + 100]);
  expect(saga.refusalOf('landrec', { kind: 'resurrect' })?.key).toBe('campaign.notFallen');
  expect(refuseDeparture(saga.company)).toBeNull();
});

test.each([
  ['black', 250],
  ['silver', 625],
  ['gold', 1125],
] as const)('V9.8 a %s die fetches %i', (die, coins) => {
  const traits = { melee: ['black', 'silver', 'gold'] as const, ranged: [], magic: [] };
  const saga = new Saga().set('mordrog', {
    fate: 'fallen',
    coins: 0,
    traits: { ...traits, melee: [...traits.melee] },
  });
  saga.do('mordrog', { kind: 'sellDie', type: 'melee', die });
  expect(saga.hero('mordrog')).toMatchObject({
    coins,
    traits: { melee: traits.melee.filter((each) => each !== die) },
  });
});

test('V9.8 items and dice are sold towards the price, and dice only while it is not met', () => {
  const sellDie = { kind: 'sellDie', type: 'melee', die: 'black' } as const;
  const saga = new Saga()
    .do('mordrog', { kind: 'buy', item: 'axe' })
    .do('landrec', { kind: 'buy', item: 'immolation' });
  expect(saga.refusalOf('mordrog', sellDie)?.key).toBe('campaign.notFallen');
  saga.play('overlord', { mordrog: { ...DOWN, coins: 0 } });
  expect(saga.refusalOf('mordrog', { kind: 'give', item: 'axe', to: 'landrec' })?.key).toBe(
    'campaign.fallen',
  );

  saga.do('landrec', { kind: 'give', item: 'immolation', to: 'mordrog' });
  saga.do('mordrog', { kind: 'sell', item: 'axe' }, { kind: 'sell', item: 'immolation' });
  expect(saga.refusalOf('mordrog', { kind: 'resurrect' })?.params).toMatchObject({
    price: 400,
    coins: 50 + 100,
  });
  saga.do('mordrog', sellDie);
  expect(saga.refusalOf('mordrog', sellDie)?.key).toBe('campaign.canPay');
  saga.do('mordrog', { kind: 'resurrect' });
  expect(saga.hero('mordrog')).toMatchObject({
    fate: 'alive',
    coins: 100,
    items: [],
    traits: { melee: ['black', 'black'] },
  });
});

test('V9.8 if the price is not met, a new hero starts at the party’s lowest level, with the advances up to it', () => {
  const saga = new Saga(atLevels(4, 3));
  saga.play('overlord', { mordrog: { ...DOWN, coins: 375 } });
  const [fallen, corbin] = [saga.hero('mordrog'), heroCard(corePack, 'corbin')];
  expect(refuseSuccession(saga.company, { ...fallen, coins: 400 }, corbin)?.key).toBe('campaign.canPay');
  expect(refuseSuccession(saga.company, fallen, heroCard(corePack, 'landrec'))?.key).toBe(
    'campaign.sheetTwice',
  );
  expect(refuseSuccession(saga.company, fallen, corbin)).toBeNull();

  const { company, buried } = succeed(saga.company, fallen, { id: 'heir', sheet: corbin });
  expect(company.heroes[0]).toMatchObject({
    hero: 'corbin',
    level: 4,
    coins: 300 + 100 + 100 + 200 + 200,
    items: [],
  });
  expect(company.campaign.party).toEqual(['heir', 'landrec']);
  expect(refuseTeam([buried, recruit('landrec', 5)], false)?.key).toBe('campaign.buried');
});

test('V9.9 an epic doubles life for both of its scenarios, and for no other', () => {
  const saga = new Saga(undefined, [2, 1]);
  const lives = () => saga.start().heroes.map(({ life, maxLife }) => [life, maxLife]);
  expect(lives()).toEqual([
    [32, 32],
    [24, 24],
  ]);
  saga.play('heroes', { mordrog: { life: 9 } });
  expect(lives()).toEqual([
    [9, 32],
    [24, 24],
  ]);
  saga.play('heroes');
  expect(lives()).toEqual([
    [16, 16],
    [12, 12],
  ]);
});

test('V9.10 between the two, heroes keep their state, lose their tokens, and buy dice but no potions', () => {
  const saga = new Saga(undefined, [2]).do('mordrog', { kind: 'buy', item: 'dagger' });
  saga.play('heroes', { mordrog: { life: 20, fatigue: 1, tokens: { poison: 2, burn: 1 } } });
  expect(isCamping(saga.company.campaign)).toBe(true);
  expect(saga.refusalOf('mordrog', { kind: 'buy', item: 'healingPotion' })?.rule).toBe('V9.10');
  expect(saga.refusalOf('mordrog', { kind: 'sell', item: 'dagger' })?.rule).toBe('V9.10');
  saga.do('mordrog', { kind: 'train', type: 'melee', die: 'black' });
  const [mordrog] = saga.start().heroes;
  expect(mordrog).toMatchObject({ life: 20, fatigue: 1, coins: 375 + 200 + 100 - 500 });
  expect([mordrog?.tokens, mordrog?.traits.melee.length]).toEqual([{}, 4]);
});

test.each(['power', 'invulnerability', 'invisibility'] as const)(
  'V9.10 a %s potion that is still to act is kept between the two, and not after them',
  (potion) => {
    const saga = new Saga(undefined, [2, 1]);
    saga.play('heroes', { mordrog: { potion } });
    expect(saga.start().heroes.map((hero) => hero.potion)).toEqual([potion, null]);
    saga.play('heroes', { mordrog: { potion } });
    expect(saga.start().heroes[0].potion).toBeNull();
  },
);

test('V9.10 V1.3 a vitality potion drunk in the winning turn has restored fatigue by the second', () => {
  const saga = new Saga(undefined, [2]);
  saga.play('heroes', { mordrog: { potion: 'vitality', fatigue: 0 } });
  expect(saga.start().heroes[0]).toMatchObject({ potion: null, fatigue: 3 });
});

test('V9.10 a fallen hero starts the second unconscious, and pays only once it is over', () => {
  const saga = new Saga(undefined, [2, 1]);
  expect(saga.play('heroes', { landrec: DOWN }).shares[1]).toMatchObject({ reward: 0, resurrection: 0 });
  expect(saga.start().heroes[1]).toMatchObject({ life: 0, maxLife: 24 });
  expect(saga.play('heroes').shares[1]).toMatchObject({ reward: 0, resurrection: 200 });
  expect(saga.hero('landrec').fate).toBe('fallen');
});

test('V9.10 losing the first ends the adventure', () => {
  const saga = new Saga(undefined, [2, 1]);
  saga.play('overlord', { landrec: DOWN });
  expect(nextLeg(saga.company.campaign)).toMatchObject({ chapter: 1, part: 0, epic: false });
  expect(saga.hero('landrec').fate).toBe('fallen');
});

test('every message can be worded in both languages', () => {
  const params = Object.fromEntries(
    'who other item coins price level needed die type count limit lowest highest title problem fate games chapter items from to change life fatigue'
      .split(' ')
      .map((name) => [name, 2]),
  );
  for (const [key, entry] of Object.entries(messages)) {
    for (const language of LANGUAGES) expect(formatText(entry, language, params), key).not.toMatch(/[{}<]/);
  }
});
