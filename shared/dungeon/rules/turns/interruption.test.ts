import { expect, test } from 'vitest';
import { TestTable } from '../../testing/table.ts';

const beastmenAt = (...points: number[][]) => points.map((at) => ({ kind: 'beastman', at }));
const done = (table: TestTable) => table.state.monsters.filter(({ done }) => done).map(({ id }) => id);

/** m#1 has made one step of its 4 when the wanderer, m#4, comes. */
function wandererInMidTurn() {
  const monsters = beastmenAt([5, 0], [5, 3], [5, 5]);
  const table = new TestTable({ monsters, wanderers: [{ kind: 'skeleton' }] });
  return table.toOverlord().play('m#1').walk([6, 0]).do({ type: 'referee.setThreat', value: 12 });
}

test('V2.3 picking another monster costs neither the wanderer nor the monster it interrupted a turn', () => {
  const table = wandererInMidTurn();
  const arrived = table.view().turn;
  expect(arrived).toMatchObject({ figureId: 'm#4', attacks: 1 });
  table.play('m#2').walk([6, 3]).endTurn();
  expect([done(table), table.view().turn]).toEqual([['m#2'], null]);
  expect(table.play('m#4').view().turn).toEqual(arrived);
  expect(table.endTurn().play('m#1').view().turn).toMatchObject({ movement: 3, attacks: 1 });
  expect(table.play('m#3').endTurn().state.round).toBe(2);
});

test('V2.3 the interrupted monster can be picked again at once, and the wanderer waits', () => {
  const table = wandererInMidTurn().play('m#1');
  expect([done(table), table.view().turn]).toMatchObject([[], { figureId: 'm#1', movement: 3 }]);
});

test('V2.3 a turn that the game gives back is kept until the overlord plays it', () => {
  const table = wandererInMidTurn().endTurn();
  expect(table.view().turn.figureId).toBe('m#1');
  expect(done(table.play('m#2'))).toEqual(['m#4']);
  expect(done(table.play('m#1').walk([7, 0]).play('m#2'))).toEqual(['m#1', 'm#4']);
});

test('V2.3 ending the overlord’s turn ends the turns that were set aside', () => {
  const { state } = wandererInMidTurn().play('m#2').do({ type: 'endOverlordTurn' });
  expect(state).toMatchObject({ round: 2, phase: 'heroes', suspended: [] });
});

test.each([undefined, 'run'] as const)(
  'V2.3 a hero who has declared %s gets the turn back as it was',
  (action) => {
    const table = new TestTable({ wanderers: [{ kind: 'skeleton' }] }).play('silhouette', action);
    const before = table.view().turn;
    table.do({ type: 'referee.setThreat', value: 12 });
    expect(table.view()).toMatchObject({ turn: { figureId: 'm#1' }, interrupted: ['silhouette'] });
    expect(table.endTurn().view()).toMatchObject({ turn: before, interrupted: [] });
  },
);

/** m#1 is told to walk 3 spaces and attack Silhouette, whose guard is asked on the way. */
function chargeAtGuard(mode: 'sight' | 'attack') {
  const party = { silhouette: { at: [0, 0], items: ['crossbow'] }, mordrog: { at: [0, 7] } };
  const table = new TestTable({ party, monsters: beastmenAt([4, 0], [9, 5], [9, 7]) });
  table.hero('silhouette').guardMode = mode;
  table.play('silhouette', 'ready').order('guard').toOverlord().play('m#1');
  table.do({ ...table.attackCommand('silhouette'), path: table.path([3, 0], [2, 0], [1, 0]) });
  expect(table.topic).toBe('guard');
  return table.choose();
}

function miss(table: TestTable) {
  const { dice } = table.state.setup.pack;
  const faces = table.dice.map((die) =>
    Math.max(
      0,
      dice[die].findIndex((face) => face.miss),
    ),
  );
  return table.do({ type: 'faces', faces });
}

test.each(['sight', 'attack'] as const)(
  'B2.7 a move and attack goes on after a guard asked on %s',
  (mode) => {
    const table = miss(chargeAtGuard(mode));
    expect(table.pointOf('m#1')).toEqual([1, 0]);
    expect(table.view().attack).toEqual({ attackerId: 'm#1', victims: ['silhouette'] });
    expect(miss(table).view().turn).toMatchObject({ figureId: 'm#1', movement: 1, attacks: 0 });
  },
);

test('B2.7 a monster that cannot go on after a guard keeps its turn when another is picked', () => {
  const table = chargeAtGuard('sight');
  table.monster().tokens = { web: 1 };
  miss(table).play('m#2');
  expect([table.pointOf('m#1'), done(table)]).toEqual([[3, 0], []]);
  expect(table.play('m#1').view().turn).toMatchObject({ movement: 3, attacks: 1 });
});

test('a click on a friend in mid-turn finds no gift, which is still offered', () => {
  const party = { mordrog: { at: [0, 0], items: ['sword'] }, silhouette: { at: [0, 1] } };
  const table = new TestTable({ party }).play('mordrog', 'advance');
  expect(table.offers('give').map(({ cells, refusal }) => [cells, refusal])).toEqual([
    [undefined, undefined],
  ]);
});
