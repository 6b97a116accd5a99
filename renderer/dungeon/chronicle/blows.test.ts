import { expect, test } from 'vitest';
import { TestTable } from '../../../shared/dungeon/testing/table.ts';
import { foldBlows, resultOf } from './blows.ts';
import { filtered } from './filter.ts';
import { linesOf } from './lines.ts';

const fight = (feats = []) =>
  new TestTable({
    party: { mordrog: { at: [0, 0], items: ['axe'], feats }, kirga: { at: [0, 7] } },
    monsters: [{ kind: 'beastman', at: [1, 0] }],
  });
const entriesOf = ({ events }) => foldBlows(linesOf([{ step: 0, events }]));
const blowsOf = (table) => entriesOf(table).filter(({ sums }) => sums);
const keysOf = (entries) => entries.map(({ message }) => message.key);

test('each attack is one line, which holds its sums and says what came of it', () => {
  const table = fight().play('mordrog', 'battle');
  table.monster().life = 4;
  table.strike('m#1', 'X 0/3 blank blank blank').strike('m#1', '1/3 0/3 blank blank blank');
  expect(blowsOf(table).map(resultOf)).toMatchObject([
    { isMiss: true, wounds: 0 },
    { isMiss: false, wounds: 4, slain: 1 },
  ]);
  expect(keysOf(blowsOf(table)[1].sums)).toEqual(['log.damageSum', 'log.wounded', 'log.slain']);
  expect(keysOf(entriesOf(table))).not.toContain('log.wounded');
});

test('an attack that a first strike interrupts keeps its own sums', () => {
  const table = fight(['firstCut']).toOverlord().play('m#1').attack('mordrog').feat('firstCut').roll('blank');
  table.roll('1/3 0/3 blank blank blank').choose().roll('X 3/0');
  expect(blowsOf(table).map(resultOf)).toMatchObject([
    { isMiss: true, wounds: 0, feats: [{ en: 'First Cut' }] },
    { isMiss: false, wounds: 4 },
  ]);
});

test('a filter keeps one kind of line or one hero’s, under the rounds that have any', () => {
  const table = fight().play('mordrog', 'advance').strike('m#1', 'X 0/3 blank blank blank').nextRound();
  const entries = entriesOf(table.play('kirga', 'run'));
  expect(keysOf(filtered(entries, 'fights'))).toEqual(['heading.round', 'log.attacks']);
  expect(keysOf(filtered(entries, 'stories'))).toEqual(['story.told']);
  const kirga = table.view().figures[1].name;
  expect(filtered(entries, kirga).map(({ message }) => message.params)).toMatchObject([
    { round: 2 },
    { action: 'run' },
  ]);
});
