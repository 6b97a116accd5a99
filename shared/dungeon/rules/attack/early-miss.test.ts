import { expect, test } from 'vitest';
import { corePack } from '../../model/content/core-pack.ts';
import { duel } from '../../testing/table.ts';

const X = corePack.dice.red.findIndex(({ miss }) => miss);
const HIT = corePack.dice.red.findIndex(({ miss }) => !miss);
const only = (table, face) => ({
  type: 'faces',
  faces: table.dice.map((_, index) => (index === 0 ? face : null)),
});

test('an X ends the entry of a hero’s dice, and no face is made up for the others', () => {
  const table = duel('mordrog', ['axe'], {}).play('mordrog', 'battle').attack('m#1');
  expect(table.refusal(only(table, HIT))).toBe('refuse.badFaces');
  table.do(only(table, X));
  expect(table.logged('log.miss')).toHaveLength(1);
  expect(table.state.lastRoll.dice).toEqual([{ die: 'red', face: X }]);
});

test('an aimed attack needs every die, as its X may be rolled again, but not in that second roll', () => {
  const table = duel('mordrog', ['axe'], {}).play('mordrog', 'battle');
  table.hero('mordrog').order = { kind: 'aim', ally: null };
  table.attack('m#1');
  expect(table.refusal(only(table, X))).toBe('refuse.badFaces');
  table.roll('X 0/3 blank enh blank').do({ type: 'reroll', dice: [0, 2] });
  table.do(only(table, X));
  expect(table.state.lastRoll.dice.map(({ die }) => die)).toEqual(['red', 'green', 'black', 'black']);
  expect(table.logged('log.miss')).toHaveLength(1);
});

test('V2.2: a monster’s surges are still wanted after an X', () => {
  const table = duel('mordrog', [], {}).toOverlord().play('m#1').attack('mordrog');
  expect(table.view().advice.afterMiss).toBe('surges');
});
