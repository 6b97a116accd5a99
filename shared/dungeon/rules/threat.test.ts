import { expect, test } from 'vitest';
import { TestTable } from '../testing/table.ts';

const partyOf = (...heroes: string[]) => Object.fromEntries(heroes.map((hero, y) => [hero, { at: [0, y] }]));
const WANDERERS = { wanderers: [{ kind: 'beastman' }, { kind: 'skeleton' }] };

function atThreat(threat: number, sketch = {}) {
  const table = new TestTable({ ...WANDERERS, ...sketch });
  table.state.threat = threat - table.view().threat.income;
  return table.toOverlord();
}

test.each([
  [['hawthorne', 'silhouette', 'landrec'], 3],
  [['mordrog', 'trenloe'], 4],
  [['landrec', 'carthos'], 0],
])('V2.1 against %j the overlord gains %i a turn, unconscious heroes included', (heroes, threat) => {
  const table = new TestTable({ party: partyOf(...heroes) });
  table.hero(heroes[1]).life = 0;
  expect(table.toOverlord().state.threat).toBe(threat);
});

test('V7.1 Mok costs the overlord 1 threat a turn, and income never falls below 0', () => {
  expect(new TestTable({ party: partyOf('mok', 'mordrog') }).toOverlord().state.threat).toBe(1);
  expect(new TestTable({ party: partyOf('mok', 'landrec') }).toOverlord().state.threat).toBe(0);
});

test('V2.3 at 12 threat a wanderer must come, by the start, and acts at once', () => {
  expect(atThreat(11).state.monsters).toEqual([]);
  const table = atThreat(13);
  expect([table.topic, table.state.question.side, table.offers('choose').length]).toEqual([
    'wanderer',
    'overlord',
    2,
  ]);
  table.choose();
  expect([table.state.threat, table.pointOf('m#1'), table.view().turn]).toMatchObject([
    1,
    [1, 0],
    { figureId: 'm#1', attacks: 1 },
  ]);
});

test('V2.3 arrivals come one at a time, and each acts once', () => {
  const table = atThreat(12).do({ type: 'referee.setThreat', value: 24 }).choose();
  expect(table.state.monsters).toHaveLength(1);
  expect(table.endTurn().choose().endTurn().state).toMatchObject({ round: 2, threat: 0, monsters: [{}, {}] });
});

test('V2.3 in mid-attack it arrives when the attack ends, and the attacker then plays on', () => {
  const table = atThreat(11, { monsters: [{ kind: 'beastman', at: [1, 0] }] })
    .attack('mordrog')
    .roll('1/3* 2/0*');
  expect([table.hero('mordrog').life, table.topic]).toEqual([14, 'wanderer']);
  expect(table.choose().endTurn().view().turn).toMatchObject({ figureId: 'm#1', movement: 4, attacks: 0 });
});

test('V2.3 with no figure free, the threat waits', () => {
  const monsters = [
    { kind: 'ogre', at: [5, 0] },
    { kind: 'ogre', at: [8, 0] },
  ];
  expect(atThreat(12, { monsters, wanderers: [{ kind: 'ogre' }] }).state).toMatchObject({
    threat: 12,
    question: null,
    monsters: [{}, {}],
  });
});

test('V7.6 against Kirga a wanderer comes at 15, and costs 15', () => {
  const party = partyOf('kirga', 'mordrog');
  expect(atThreat(14, { party }).state.question).toBeNull();
  expect(atThreat(15, { party }).choose().state.threat).toBe(0);
});

test('V2.4 a new room takes its figure from a wanderer, fresh, and its own monsters appear past the count', () => {
  const table = atThreat(12, {
    floor: new Array(4).fill('aaaaaabbbbbb'),
    doors: [{ from: [6, 0], to: [6, 4] }],
    wanderers: [{ kind: 'ogre', master: true }],
    monsters: [
      { kind: 'ogre', master: true, at: [8, 0] },
      { kind: 'ogre', master: true, at: [8, 2] },
    ],
  });
  table.monster().life = 1;
  table.do({ type: 'referee.setTile', at: table.cell(8, 0), revealed: true }, 'overlord');
  expect(table.state.monsters).toMatchObject([
    { id: 'm#2', life: 16 },
    { id: 'm#3', life: 16 },
  ]);
});
