import { expect, test } from 'vitest';
import { gain, join, lose, may } from '../content/core/build.ts';
import { relicPack } from '../content/core-pack.ts';
import { spaceOf } from '../content/lookup.ts';
import { faceDown, JORY, KING, PRINCE, Table } from '../testing/table.ts';

const inTier = (name) => relicPack.spaces.filter(({ tier }) => tier === name);
const rolling = (table, space, die, who = PRINCE) => table.set(who, { space }).begin(who).pick('roll', die);
const THREE = ['fleet', 'guild', 'watch'];

test('R3.1 rings of 24 and 16, and a path of 8 to the centre', () => {
  expect(['outer', 'middle'].map((tier) => inTier(tier).length)).toEqual([24, 16]);
  expect(inTier('outer').flatMap(({ crossing }, index) => (crossing ? index : []))).toEqual([0, 6, 12, 18]);
  const path = [spaceOf({ pack: relicPack }, 'threshold')];
  while (path.at(-1).next.length > 0) path.push(spaceOf({ pack: relicPack }, path.at(-1).next[0]));
  expect(path.map(({ tier }) => tier)).toEqual([...Array(8).fill('inner'), 'centre']);
});

test('R3.2 spaces carry icons or a text box, a movement box applies on entering or starting, and decks favour their colour', () => {
  const iconCounts = (tier) =>
    new Set(inTier(tier).flatMap(({ icons, effects }) => (effects.length > 0 ? [] : icons.length)));
  expect([iconCounts('outer'), iconCounts('middle')]).toEqual([new Set([1, 2]), new Set([2, 3])]);
  expect(rolling(new Table(), 'slipstream', 1).reach).toContain('mirage');
  expect(rolling(new Table(), 'glassworks', 2).reach).toContain('mirage');
  for (const [deck, attribute] of Object.entries({ red: 'strength', blue: 'willpower', yellow: 'cunning' })) {
    const enemies = relicPack.cards.filter((card) => card.deck === deck && card.type === 'enemy');
    expect(enemies.filter((card) => card.attribute === attribute).length).toBeGreaterThan(
      enemies.length * 0.75,
    );
  }
});

test('R3.3 Power costs 2 a card, Wargear shows 3 at their price, and Life costs 1 a point', () => {
  const oracle = new Table().set(PRINCE, { influence: 5 }).land(PRINCE, 'oracle').pick('buy:1').pick('buy:1');
  expect([oracle.at().hand.length, oracle.at().influence, oracle.asking]).toEqual([2, 1, 'cross']);

  const armoury = new Table()
    .set(PRINCE, { influence: 4 })
    .stack('wargear', 'service-carbine', 'void-suit', 'long-rifle');
  expect(armoury.land(PRINCE, 'armoury').offers.sort()).toEqual([
    'buy:service-carbine',
    'buy:void-suit',
    'pass',
  ]);
  armoury.pick('buy:service-carbine');
  expect([armoury.held(), armoury.at().influence]).toEqual([['service-carbine'], 1]);
  expect(armoury.state.decks.wargear.discards.toSorted()).toEqual(['long-rifle', 'void-suit']);
  expect(new Table().land(PRINCE, 'armoury').state.shown).toHaveLength(3);

  const sanctuary = new Table().land(PRINCE, 'sanctuary');
  expect(sanctuary.offers).toEqual(['buy:1', 'buy:2', 'buy:3', 'pass']);
  expect(sanctuary.pick('buy:2').at()).toMatchObject({ life: 6, influence: 1 });
});

test('R3.4 a corner leads to the nearest Middle corner for 3 influence or a test of 8, unresolved', () => {
  const atCorner = () =>
    new Table()
      .set(PRINCE, { corruption: faceDown(1) })
      .land(PRINCE, 'sanctuary')
      .pick('pass');
  const paid = atCorner().pick('cross:pay');
  expect([paid.at().space, paid.at().influence, paid.asking]).toEqual(['hermitage', 0, 'noMission']);
  expect(atCorner().pick('cross:test').pick('roll', 5).at()).toMatchObject({
    space: 'hermitage',
    influence: 3,
  });
  expect(atCorner().pick('cross:test').pick('roll', 4).at().space).toBe('sanctuary');
  for (const { box, crossing } of inTier('outer').filter((space) => space.crossing)) {
    const to = spaceOf({ pack: relicPack }, crossing).box;
    expect([Math.abs(to.x - box.x), Math.abs(to.y - box.y)]).toEqual([1, 1]);
  }
});

test('R3.5 the Middle tier: cleansing, the portal, the way back and the Guardian', () => {
  for (const space of ['hermitage', 'still-pool']) {
    const left = (die) =>
      new Table()
        .set(PRINCE, { corruption: faceDown(2) })
        .land(PRINCE, space)
        .pick('roll', die)
        .at().corruption.length;
    expect([left(4), left(5)]).toEqual([2, 1]);
  }
  expect(new Table().land(PRINCE, 'observatory').asking).toBe('powerShop');
  const portal = new Table().land(PRINCE, 'rift-gate').pick('option');
  expect(portal.reach).toHaveLength(40);
  expect(portal.pick('jump:oracle').asking).toBe('noMission');
  for (const who of [PRINCE, KING]) {
    expect(rolling(new Table(), 'slipstream', 2, who).reach).toEqual([
      'dry-sea',
      'nocturne',
      'rift-gate',
      'still-pool',
    ]);
  }
  expect(rolling(new Table(), 'pale-shoals', 4).reach).not.toContain('threshold');
  expect(rolling(new Table().give(PRINCE, 'dawnbreaker'), 'pale-shoals', 4).reach).toContain('threshold');
  expect(rolling(new Table().give(PRINCE, 'dawnbreaker'), 'pale-shoals', 1).reach).not.toContain('threshold');
});

test('R3.6 the first Inner space advances you 1, plus 1 a condition, and only the landing box applies', () => {
  const entering = (changes, ...relics) =>
    new Table()
      .set(PRINCE, changes)
      .give(PRINCE, 'dawnbreaker', ...relics)
      .land(PRINCE, 'threshold');
  expect(entering({ level: 7, influence: 7 }).at().space).toBe('shear');
  expect(entering({ level: 8 }).at().space).toBe('whispers');
  expect(entering({ influence: 8 }).pick('pass').at()).toMatchObject({ space: 'shear', influence: 8 });
  const all = entering({ level: 8, influence: 9 }, 'starforged-mail').pick('advance');
  expect(all.at()).toMatchObject({ space: 'the-crush', influence: 1, life: 4, corruption: [] });
  expect(all.state.contest).toMatchObject({ on: 'strength', target: 12 });
  expect(all.pick('roll', 5).at().life).toBe(2);
  expect(inTier('inner').flatMap(({ icons }) => icons)).toEqual([]);
});

test('R3.7 the centre’s confrontation comes on arrival and each later turn, and is never a trophy', () => {
  const table = new Table({ scenario: 'the-iron-leviathan' }).land(PRINCE, 'hollow-star').pick('roll', 1, 5);
  expect([table.totals, table.at().life, table.state.result]).toEqual([[8, 12], 3, null]);
  expect(table.begin().offers).toEqual(['advance']);
  table.pick('advance').pick('roll', 1, 6, 4);
  expect(table.state.result.winner).toBe(PRINCE);
  expect(table.at()).toMatchObject({ space: 'hollow-star', trophies: [] });
});

test('R4.1 gateways join Luna to the Wargear corner and Titan to the Power corner, with Halls only', () => {
  for (const [one, other] of [
    ['armoury', 'luna'],
    ['oracle', 'titan'],
  ]) {
    expect(rolling(new Table(), one, 3).offers).toContain(`jump:${other}`);
    expect(rolling(new Table(), other, 3).offers).toContain(`jump:${one}`);
    expect(rolling(new Table({ options: { halls: false } }), one, 3).reach).toHaveLength(2);
  }
});

test('R4.2 Sol is a ring of Luna, 5 Terra, Titan and 5 Mars, with orange icons and every affiliation', () => {
  const sol = inTier('sol');
  expect(sol.map(({ id }) => id.split('-')[0])).toEqual([
    'luna',
    ...Array(5).fill('terra'),
    'titan',
    ...Array(5).fill('mars'),
  ]);
  expect(new Set(sol.flatMap(({ icons }) => icons))).toEqual(new Set(['orange']));
  for (const { id } of relicPack.affiliations)
    expect(JSON.stringify(sol.map(({ effects }) => effects))).toContain(`"${id}"`);
  expect(rolling(new Table(), 'mars-shipyards', 1).reach).toEqual(['luna', 'mars-canals']);
  expect(
    new Table().land(PRINCE, 'terra-basilica').pick('roll', 3).pick('take:clergy').at().affiliations,
  ).toEqual(['clergy']);
});

test('R4.3 3 affiliations and the rest of the move open the Palace', () => {
  const reach = (affiliations, die) =>
    rolling(new Table().set(PRINCE, { affiliations }), 'terra-undercity', die).reach;
  expect(reach(THREE, 5)).toContain('entry');
  expect(reach(THREE, 1)).not.toContain('entry');
  expect(reach(THREE.slice(1), 5)).not.toContain('entry');
  expect(inTier('palace')).toHaveLength(5);
});

test('R4.4 the Entry tests the best attribute at 8: pick a branch, or lose 1 and go back', () => {
  const entering = (die) =>
    new Table()
      .set(PRINCE, { attributes: { strength: 3, willpower: 5, cunning: 4 } })
      .land(PRINCE, 'entry')
      .pick('roll', die);
  expect(entering(2).at()).toMatchObject({ space: 'terra-palace-gates', attributes: { willpower: 4 } });
  expect(entering(3).begin().reach).toEqual(['archives', 'purge']);
});

test('R4.5 the Purge costs Life and tests the worst attribute; the Sanctum gives a Champion and a way out', () => {
  const attributes = { strength: 5, willpower: 5, cunning: 3 };
  const purged = (die) =>
    new Table()
      .set(PRINCE, { attributes: { ...attributes }, corruption: faceDown(3) })
      .land(PRINCE, 'purge')
      .pick('roll', die);
  expect(purged(4).at()).toMatchObject({
    life: 1,
    corruption: [],
    attributes: { cunning: 4 },
    space: 'purge',
  });
  const failed = purged(3);
  expect(failed.at()).toMatchObject({ life: 1, corruption: faceDown(3), space: 'entry' });
  expect(failed.begin().pick('advance').state.contest).toMatchObject({ on: 'strength', target: 8 });

  const sanctum = (affiliations) => new Table().set(PRINCE, { affiliations }).land(PRINCE, 'sanctum');
  expect(sanctum(THREE).offers).toEqual(['take:admiral-sefu', 'take:factor-quill', 'take:the-grey-auditor']);
  expect(sanctum(THREE).pick('take:admiral-sefu').reach).toHaveLength(40);
  expect(sanctum([]).asking).toBe('teleport');
  expect(sanctum(relicPack.affiliations.map(({ id }) => id)).pick('take:old-tamsin').reach).toContain(
    'horizon',
  );
});

test('R4.6 the Archives test influence at 5; the Senate pays by a die plus affiliations', () => {
  const archives = (die) =>
    new Table()
      .set(PRINCE, { influence: 2, affiliations: [...THREE] })
      .land(PRINCE, 'archives')
      .pick('roll', die);
  expect(archives(3).at()).toMatchObject({ space: 'archives', affiliations: THREE });
  expect(archives(2).pick('give:guild').at()).toMatchObject({
    space: 'entry',
    affiliations: ['fleet', 'watch'],
  });
  const rewards = [2, 3, 5, 6].map((die) => {
    const table = new Table()
      .stack('relic', 'dawnbreaker')
      .set(PRINCE, { affiliations: [...THREE, 'legion'] })
      .land(PRINCE, 'senate', die);
    return [table.at().influence, table.at().level, table.held().length, table.reach.length];
  });
  expect(rewards).toEqual([
    [6, 0, 0, 40],
    [3, 1, 0, 40],
    [3, 1, 0, 40],
    [3, 1, 1, 40],
  ]);
});

test('R4.7 one token of each affiliation, worth 2 influence to spend and nothing against a loss', () => {
  const table = new Table().set(PRINCE, { influence: 1 }).suffer(PRINCE, [join('fleet'), join('fleet')]);
  expect(table.at().affiliations).toEqual(['fleet']);
  expect(table.suffer(PRINCE, [may(4, gain('life'))]).asking).toBe('move');
  expect(
    table
      .suffer(PRINCE, [may(3, gain('life'))])
      .pick('option')
      .at(),
  ).toMatchObject({ influence: 0, affiliations: [], life: 5 });
  expect(table.suffer(PRINCE, [join('guild'), lose('influence', 2)]).at().affiliations).toEqual(['guild']);
});

/** The Prince agrees to buy 1 Life at this price. */
const buying = (price, influence, affiliations) =>
  new Table()
    .set(PRINCE, { influence, affiliations })
    .suffer(PRINCE, [may(price, gain('life'))])
    .pick('option');

test.each([
  [1, 'influence', 4, ['fleet']],
  [1, 'fleet', 6, []],
  [2, 'fleet', 5, []],
  [3, 'fleet', 4, []],
])(
  'R4.7 owing %i out of 5 influence, a player chooses %s and is left with %i',
  (price, means, influence, affiliations) => {
    const table = buying(price, 5, ['fleet']);
    expect(table.offers).toEqual(['give:influence', 'give:fleet']);
    expect(table.pick(`give:${means}`).at()).toMatchObject({ influence, affiliations, life: 5 });
  },
);

test('R4.7 a player who must cash a token keeps the change, and one who holds none is not asked', () => {
  expect(buying(1, 0, ['fleet']).at()).toMatchObject({ influence: 1, affiliations: [], life: 5 });
  expect(buying(1, 5, []).at()).toMatchObject({ influence: 4, life: 5 });
  const twice = buying(3, 1, ['fleet', 'guild']).pick('give:guild').pick('give:fleet');
  expect(twice.at()).toMatchObject({ influence: 2, affiliations: [], life: 5 });
});

test('R4.8 a Champion is unique, and its token can be neither lost nor cashed', () => {
  const table = new Table()
    .set(PRINCE, { affiliations: ['fleet'], influence: 0 })
    .set(JORY, { affiliations: ['fleet'] });
  table.land(PRINCE, 'sanctum').suffer(PRINCE, [lose('affiliation'), lose('asset'), may(2, gain('life'))]);
  expect(table.asking).toBe('path');
  expect(table.at()).toMatchObject({ champions: ['admiral-sefu'], affiliations: ['fleet'] });
  expect(table.land(JORY, 'sanctum').at(JORY).champions).toEqual([]);
});
