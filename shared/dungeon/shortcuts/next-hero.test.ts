import { describe, expect, test } from 'vitest';
import { TestTable } from '../testing/table.ts';

const party = { mordrog: { at: [0, 0] }, silhouette: { at: [0, 1] }, kirga: { at: [0, 2] } };
const PICK = { type: 'activate', figureId: 'kirga' };
/** Mordrog's speed is 3. */
const walked = (action, more = {}) =>
  new TestTable({ party, ...more }).play('mordrog', action).walk([1, 0], [2, 0], [3, 0]);

describe('picking the next hero', () => {
  test('ends the turn of one who has nothing left to do, exactly as End turn does', () => {
    const table = walked('advance');
    expect(table.offers('activate').map(({ refusal }) => refusal)).toEqual([undefined, undefined]);
    expect(table.do(PICK).state).toEqual(walked('advance').endTurn().do(PICK).state);
  });

  test('works for the last hero, whom the game picks by itself', () => {
    const { kirga, mordrog } = party;
    const table = walked('advance', { party: { mordrog, kirga } }).do(PICK);
    expect([table.hero('mordrog').done, table.state.turn.figureId]).toEqual([true, 'kirga']);
  });

  test.each([
    ['movement', () => walked('run')],
    ['an order', () => walked('ready')],
    ['an attack and a target', () => walked('advance', { monsters: [{ kind: 'beastman', at: [4, 0] }] })],
  ])('is refused while the active one has %s', (_, start) => {
    expect(start().refusal(PICK)).toBe('refuse.turnUnderWay');
  });

  test('does not let one phone end the turn of another', () => {
    expect(walked('advance').refusal(PICK, 'hero:kirga')).toBe('refuse.turnUnderWay');
  });
});
