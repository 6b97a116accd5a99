import { expect, test } from 'vitest';
import { cellAt } from '../../../shared/grid/cell.ts';
import { changedCells } from '../ground/draft.ts';
import { Drafts } from './drafts.ts';

const floorAt = (x) => ({ cell: cellAt(x, 0), theme: 'stone', hidden: false, isPictured: false });
const patchOf = (xs, terrain = []) => ({
  box: { x: 0, y: 0, width: 8, height: 8 },
  floor: xs.map(floorAt),
  terrain,
  stairs: [],
  walls: [],
});
const ground = (key) => ({ at: { x: 4, y: 4 }, patch: patchOf([0]), picture: { key, paintAway() {} } });
const keysOf = ([piece], isPainted) => piece.standIn(isPainted).map(({ key }) => key.split(' ')[0]);

test('a draft covers new cells, lost cells and changed terrain, and leaves the rest as it was painted', () => {
  const after = patchOf([1, 2, 3], [{ cell: cellAt(2, 0), kind: 'pit', hidden: false }]);
  expect([...changedCells(patchOf([0, 1, 2]), after)]).toEqual([cellAt(0, 0), cellAt(2, 0), cellAt(3, 0)]);
});

test('the first frame is painted in full, and a later patch is drafted over the last one that was painted', () => {
  const drafts = new Drafts();
  expect(drafts.over([ground('hall')])[0].standIn).toBeUndefined();
  drafts.over([ground('room')]);
  const pieces = drafts.over([ground('vault')]);
  expect(keysOf(pieces, ({ key }) => key === 'hall')).toEqual(['hall', 'draft']);
  expect(keysOf(pieces, () => false)).toEqual(['draft']);
});

test('the overlord’s ground never stands in for the heroes’', () => {
  const drafts = new Drafts();
  drafts.over([ground('secret')]);
  drafts.startAfresh();
  drafts.over([ground('hall')]);
  expect(keysOf(drafts.over([ground('hall')]), ({ key }) => key === 'secret')).toEqual(['draft']);
});
