import { expect, test } from 'vitest';
import { randomBelow, seededRandom } from '../../../core/random.ts';
import { corePack } from '../../model/content/core-pack.ts';
import { scenarioSchema } from '../../model/scenario/schema.ts';
import type { Point } from '../../model/scenario/vocabulary.ts';
import { copied } from './clipboard.ts';
import { unfinishedScenarioSchema } from './draft.ts';
import { draftGround } from './draft-map.ts';
import { findingsOf } from './findings.ts';
import { withMargin, withoutMargin } from './motion.ts';
import { removed, turned } from './selection.ts';
import { withNewKey } from './stocking.ts';
import { Bench, twoRooms } from './testing/bench.ts';
import { TOOLS, type ToolName } from './tools.ts';

const finding = ({ scenario }: Bench, code: string) =>
  findingsOf(scenario, corePack).find(({ cause }) => cause.code === code);
const withBoss = (): Bench => twoRooms().use('boss', [9, 1]);

test('V9.4: a draft is told what it lacks, step by step, until it is a scenario', () => {
  expect(new Bench().codes).toEqual(['noFloor']);
  expect(twoRooms().codes).toEqual(['noObjective', 'unusualTreasure']);
  const bench = withBoss().use('treasure', [7, 0]).use('treasure', [8, 0]).use('treasure', [9, 0]);
  expect(bench.with({ treasure: 'chest' }).use('treasure', [7, 3]).codes).toEqual(['unusualTreasure']);
  expect(bench.use('treasure', [8, 3]).codes).toEqual([]);
  expect(scenarioSchema.safeParse(bench.scenario).success).toBe(true);
});

test('an unreachable tile is a click from its place', () => {
  expect(finding(withBoss().use('room', [0, 6], [2, 8]), 'unreachableTile')).toMatchObject({
    at: [0, 6],
    selection: { kind: 'tile', key: 'd' },
  });
});

test('a monster that does not fit is a click from its place', () => {
  const bench = withBoss().with({ monster: 'dragon' }).use('monster', [4, 1]);
  expect(finding(bench, 'doesNotFit')).toMatchObject({
    at: [4, 1],
    selection: { ref: { list: 'monsters', index: 1 } },
  });
});

test('the key tool places the key that a door waits for, and one behind that door is an error', () => {
  const bench = withBoss().use('door', [4, 1]);
  const { scenario, id } = withNewKey(bench.scenario, 'en');
  bench.scenario = { ...scenario, doors: scenario.doors.map((door) => ({ ...door, key: id })) };
  expect(bench.codes).toContain('keyNotPlaced');
  expect(bench.with({ treasure: 'key' }).use('treasure', [8, 3]).codes).toContain('keyLockedAway');
  expect(bench.use('select', [8, 3], [0, 3]).codes).toEqual(['unusualTreasure']);
});

test('too few start spaces, and a goal behind a secret passage alone, are found', () => {
  expect(withBoss().use('erase', [1, 1]).codes).toContain('tooFewStarts');
  const hidden = new Bench()
    .use('room', [0, 0], [3, 3])
    .use('room', [7, 0], [10, 3])
    .use('passage', [3, 0], [7, 0]);
  expect(hidden.use('boss', [9, 1]).codes).toContain('secretObjective');
});

test.each([false, true])(
  'any run of gestures leaves a draft that can be saved, drawn and checked (outdoor: %s)',
  (outdoor) => {
    const dice = { random: seededRandom(7) };
    const tools = Object.keys(TOOLS) as ToolName[];
    const place = (): Point => [randomBelow(dice, 160) / 10 - 1, randomBelow(dice, 160) / 10 - 1];
    const bench = new Bench(outdoor);
    for (let step = 0; step < 500; step++) {
      const trap = (['spikedPit', 'darts', 'crushingWall'] as const)[step % 3];
      bench.with({
        turns: randomBelow(dice, 4),
        trap,
        monster: step % 2 ? 'dragon' : 'skeleton',
        treasure: step % 2 ? 'key' : 'gold',
      });
      bench.use(tools[randomBelow(dice, tools.length)] ?? 'room', place(), ...(step % 3 ? [place()] : []));
      if (step % 7 === 0 && bench.selection) bench.take(turned(bench, corePack));
      if (step % 11 === 0) bench.with({ clip: copied(bench, corePack) });
      if (step % 13 === 0) bench.take(removed(bench, corePack));

      const file = withoutMargin(bench.scenario);
      expect(unfinishedScenarioSchema.safeParse(file).error).toBeUndefined();
      if (step % 10 !== 0) continue;
      expect(withoutMargin(withMargin(file))).toEqual(file);
      const drawn = draftGround(bench.scenario, corePack, { at: [0, 0], to: [60, 60] });
      expect(drawn.tiles).toHaveLength(Object.keys(file.tiles).length);
      // Nothing that the editor shows may name a coordinate or a key of the file.
      for (const { cause } of findingsOf(bench.scenario, corePack)) expect(cause.text.en).not.toMatch(/[["]/);
    }
  },
);
