import fc from 'fast-check';
import { expect, test } from 'vitest';
import { corePack } from '../../model/content/core-pack.ts';
import type { Scenario } from '../../model/scenario/schema.ts';
import { shippedScenarios } from '../../testing/shipped.ts';
import { type Clip, copied, cut, pasted } from './clipboard.ts';
import { unfinishedScenarioSchema } from './draft.ts';
import { lossesOf } from './losses.ts';
import { withMargin } from './motion.ts';
import { withIds } from './names.ts';
import { planOf } from './plan.ts';
import { namesInQuest } from './references.ts';
import { type Edit, moved, removed, type Selection } from './selection.ts';
import { withNewKey } from './stocking.ts';
import { Bench, twoRooms } from './testing/bench.ts';
import { refTo, thingsOf, withActions } from './things.ts';
import { tidied } from './tidy.ts';

const RUNS = { seed: 1, numRuns: 150 };
const IN_PLACE = { turns: 0, by: [0, 0] } as const;
const opened = shippedScenarios.map((scenario) => tidied(withMargin(withIds(scenario))));
const pick = (list, number) => list[number % list.length];

/** A tile, a thing, or part of a tile. */
function selectionIn(scenario: Scenario, sort: number, number: number): Selection | null {
  const tile = pick(planOf(scenario).tiles, number);
  const thing = pick(thingsOf(scenario), number);
  if (sort === 0) return tile ? { kind: 'tile', key: tile.key } : null;
  if (sort === 1) return thing ? { kind: 'thing', ref: refTo(thing) } : null;
  return tile ? { kind: 'area', cells: tile.cells.slice(0, 1 + (number % tile.cells.length)) } : null;
}

const edits = fc
  .tuple(fc.constantFrom(...opened), fc.nat(2), fc.nat(999))
  .map(([scenario, sort, number]): Edit => ({ scenario, selection: selectionIn(scenario, sort, number) }));

test('cut and paste in place gives the same scenario', () => {
  fc.assert(
    fc.property(edits, (edit) => {
      const clip = copied(edit, corePack);
      fc.pre(clip !== null);
      const { scenario } = pasted(cut(edit, clip, corePack), clip, IN_PLACE, corePack);
      expect(scenario).toEqual(edit.scenario);
      expect(Object.keys(scenario.tiles)).toEqual(Object.keys(edit.scenario.tiles));
    }),
    RUNS,
  );
});

test('a move and a move back give the same scenario, unless a loss is announced', () => {
  const far = fc.tuple(fc.integer({ min: -18, max: -14 }), fc.integer({ min: -3, max: 3 }));
  fc.assert(
    fc.property(edits, far, (edit, [x, y]) => {
      const away = moved(edit, { turns: 0, by: [x * 6, y * 6] }, corePack);
      const losses = lossesOf(edit.scenario, away.scenario);
      // Outdoors an area has no floor of its own, so its terrain has nothing to land on.
      if (edit.scenario.outdoor && losses.length > 0) {
        expect(losses).toMatchObject([{ tally: 'terrain' }]);
        return;
      }
      expect(losses).toEqual([]);
      expect(moved(away, { turns: 0, by: [-x * 6, -y * 6] }, corePack).scenario).toEqual(edit.scenario);
    }),
    RUNS,
  );
});

const KINDS = ['tile', 'door', 'lever', 'boss', 'key', 'region', 'escort'] as const;

function bearers({ tiles, doors, levers, bosses, keys, regions, escorts }: Scenario, kind: string) {
  const keyed = (record) => Object.entries(record).map(([id, value]) => ({ id, ...value }));
  const lists = { tile: keyed(tiles), boss: keyed(bosses), door: doors, lever: levers, key: keys };
  return { ...lists, region: regions, escort: escorts }[kind];
}

/** Names every thing in a trigger, so that each has a reference to watch. */
function wired(scenario: Scenario): Scenario {
  const moments = ['tileEntered', 'doorOpened', 'leverPulled', 'monsterSlain', 'keyTaken', 'regionEntered'];
  const added = KINDS.flatMap((kind, index) =>
    bearers(scenario, kind)
      .filter(({ id }) => !namesInQuest(scenario, kind).includes(id))
      .map(({ id }) =>
        withActions({ when: moments[index] ?? 'escortFell', of: id, if: [], repeat: false }, [
          { kind: 'threat', by: 1 },
        ]),
      ),
  );
  return { ...scenario, triggers: [...scenario.triggers, ...added] };
}

test('through random edits, no reference changes, and a name that is lost is given to nothing new', () => {
  const point = fc.tuple(fc.nat(12), fc.nat(6));
  const acts = ['room', 'corridor', 'door', 'lever', 'boss', 'treasure', 'region', 'escort', 'erase'];
  const step = fc.tuple(
    fc.constantFrom(...acts, 'delete', 'delete', 'drag', 'stranger'),
    point,
    point,
    fc.nat(99),
  );
  const twin = wired(twoRooms().use('door', [4, 1]).use('boss', [8, 1]).use('region', [7, 0]).scenario);
  const stranger = copied(
    { scenario: { ...twin, id: 'other' }, selection: { kind: 'tile', key: 'b' } },
    corePack,
  );
  fc.assert(
    fc.property(fc.array(step, { minLength: 10, maxLength: 25 }), (steps) => {
      const bench = new Bench().take({ scenario: twin, selection: null }).with({ treasure: 'key' });
      for (const [act, from, to, number] of steps) {
        const before = wired(bench.scenario);
        const edit = { scenario: before, selection: selectionIn(before, number % 3, number) };
        bench.take(edit);
        if (act === 'delete') bench.take(removed(edit, corePack));
        else if (act === 'drag') bench.take(moved(edit, { turns: 0, by: to }, corePack));
        else if (act === 'stranger') bench.with({ clip: stranger }).use('paste', to);
        else bench.use(act, from, to);
        for (const kind of KINDS) {
          const idsIn = (scenario) => bearers(scenario, kind).map(({ id }) => id);
          const named = namesInQuest(before, kind);
          const born = idsIn(bench.scenario).filter((id) => !idsIn(before).includes(id));
          expect(namesInQuest(bench.scenario, kind)).toEqual(named);
          expect(born.filter((id) => named.includes(id))).toEqual([]);
          expect(new Set(idsIn(bench.scenario)).size).toBe(idsIn(bench.scenario).length);
        }
      }
      unfinishedScenarioSchema.parse(bench.scenario);
    }),
    { ...RUNS, numRuns: 60 },
  );
});

/** The far room has a locked door, and a monster that a trigger brings in at 9,1. */
function vault(): Bench {
  const bench = twoRooms().use('door', [6, 1]);
  const { scenario, id } = withNewKey(bench.scenario, 'en');
  const spawn = { kind: 'spawn', monster: 'skeleton', master: false, minHeroes: 2, at: [9, 1] } as const;
  const triggers = [withActions({ when: 'tileEntered', of: 'b', if: [], repeat: false }, [spawn])];
  const doors = scenario.doors.map((door) => ({ ...door, key: id }));
  return bench.take({ scenario: { ...scenario, doors, triggers }, selection: { kind: 'tile', key: 'b' } });
}

test('a room that is cut and pasted elsewhere keeps its trigger and that trigger’s monster', () => {
  const bench = vault();
  const clip = copied(bench, corePack) as Clip;
  bench
    .take(cut(bench, clip, corePack))
    .use('room', [0, 10], [2, 12])
    .with({ clip })
    .use('paste', [8, 7]);
  expect(bench.scenario.floor[7]).toBe('.......bbbb');
  expect(bench.scenario.triggers).toMatchObject([{ of: 'b' }]);
  expect(bench.scenario.triggers[0].then).toMatchObject([{ at: [9, 7] }]);
});

test('a locked door waits for a room that was dragged away, through other edits', () => {
  const bench = vault();
  const { doors } = bench.scenario;
  bench.use('select', [10, 3], [10, 9]).use('room', [0, 10], [2, 12]).use('erase', [0, 10]);
  expect(bench.codes).toContain('noFloorBeside');
  expect(bench.use('select', [10, 9]).use('select', [10, 9], [10, 3]).scenario.doors).toEqual(doors);
  expect(bench.codes).not.toContain('noFloorBeside');
});

test('a door drawn over another takes over its lock and its id', () => {
  const bench = vault();
  const [door] = bench.scenario.doors;
  expect(bench.with({ door: 'portcullis' }).use('door', [6, 1]).scenario.doors).toEqual([
    { ...door, kind: 'portcullis' },
  ]);
});

test('deleting a room says all that went with it', () => {
  const bench = vault();
  expect(lossesOf(bench.scenario, removed(bench, corePack).scenario)).toEqual([
    { name: { en: 'Room 2' } },
    { name: { en: 'Red key' } },
    { tally: 'floor', count: 16 },
    { tally: 'doors', count: 1 },
    { tally: 'spawns', count: 1 },
    { tally: 'triggers', count: 1 },
  ]);
});

test('a key or an own monster from another draft is not taken for this draft’s own of the same id', () => {
  const draft = (id: string, icon: string): Scenario => ({
    ...twoRooms().scenario,
    id,
    keys: [{ id: 'key-1', name: { en: 'Red key' }, colour: '#e2574c' }],
    treasure: [{ kind: 'key', key: 'key-1', at: [8, 1] }],
    content: { monsters: [{ ...corePack.monsters[0], id: 'own-1', icon }], items: [] },
    monsters: [{ kind: 'own-1', at: [9, 1], master: false, turned: false, minHeroes: 2, maxHeroes: 4 }],
  });
  const clip = copied({ scenario: draft('other', 'bat'), selection: { kind: 'tile', key: 'b' } }, corePack);
  const bench = new Bench().take({ scenario: draft('this', 'rat'), selection: null }).with({ clip });
  const { keys, treasure, monsters, content } = bench.use('paste', [8, 7]).use('paste', [8, 12]).scenario;
  const nameOf = ({ key }) => keys.find(({ id }) => id === key).name.en;
  const iconOf = ({ kind }) => content.monsters.find(({ id }) => id === kind).icon;
  expect(treasure.map(nameOf)).toEqual(['Red key', 'Blue key', 'Blue key']);
  expect(monsters.map(iconOf)).toEqual(['rat', 'bat', 'bat']);
});
