import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { type PurseState, purseGame } from '../testing/purse-game.ts';
import { purseTable, put, ROLL } from '../testing/purse-table.ts';
import type { TestHost } from '../testing/test-host.ts';

const rollsOf = (host: TestHost): number[] => (host.table.view as PurseState).rolls;
const logOf = (host: TestHost): string[] =>
  host.table.log.flatMap(({ events }) => events.map(({ key }) => key));

test('any mix of steps, undos, redos and restarts restores states exactly, and reuses no revision', async () => {
  const name = fc.constantFrom('gold', 'silver', 'copper');
  const move = fc.oneof(
    fc.constantFrom('undo', 'undo', 'redo', 'restart'),
    fc.oneof(
      fc.constant(ROLL),
      fc.record({ type: fc.constant('put'), name, amount: fc.nat(9) }),
      fc.record({ type: fc.constant('remove'), name }),
    ),
  );
  const host = await purseTable();
  await fc.assert(
    fc.asyncProperty(fc.array(move, { minLength: 20, maxLength: 40 }), async (moves) => {
      await host.create();
      const states = [host.savedState];
      let position = 0;
      for (const next of moves) {
        const { revision, canUndo, canRedo } = host.table;
        expect([canUndo, canRedo]).toEqual([position > 0, position < states.length - 1]);
        if ((next === 'undo' && !canUndo) || (next === 'redo' && !canRedo)) continue;

        if (next === 'restart') await host.restart();
        else if (next === 'undo' || next === 'redo') {
          await host[next]();
          position += next === 'undo' ? -1 : 1;
        } else {
          await host.play(next);
          states.splice(++position, Number.POSITIVE_INFINITY, host.savedState);
        }
        expect(host.savedState).toBe(states[position]);
        expect(host.table.view).toEqual(purseGame.view(JSON.parse(host.savedState), 'players'));
        expect(host.table.revision).toBe(next === 'restart' ? revision : revision + 1);
      }
    }),
    { numRuns: 15 },
  );
});

test('the history has two ends, and a new step discards what could be redone', async () => {
  const host = await purseTable();
  expect(await host.refusalOf('table.undo', { revision: 0, consented: true })).toEqual({
    key: 'host.nothingToUndo',
  });
  await host.play(put(1));
  await host.undo();
  const { revision } = await host.play(put(2));
  expect(await host.refusalOf('table.redo', { revision })).toEqual({ key: 'host.nothingToRedo' });
});

test('loading, undo and redo run no rule: redo replays the stored result and its events', async () => {
  const host = await purseTable();
  const rolled = await host.play(ROLL);
  await host.undo();
  const noRules = (): never => expect.unreachable('A rule was run.');
  await host.restart({ ...purseGame, start: noRules, apply: noRules, reseed: noRules });
  expect(await host.redo()).toMatchObject({ cause: 'redo', view: rolled.view, events: [{ key: 'roll' }] });
  expect(await host.undo()).toMatchObject({ cause: 'undo', view: { rolls: [] }, events: [] });
});

describe('after an undone roll', () => {
  test('the same seed would have given the same roll', async () => {
    const [one, other] = [await purseTable(), await purseTable()];
    await one.play(ROLL);
    await other.play(put(1));
    await other.play(ROLL);
    expect(rollsOf(other)).toEqual(rollsOf(one));
  });

  const detours: Record<string, (host: TestHost) => Promise<unknown>> = {
    'at once': async () => {},
    'after a restart': (host) => host.restart(),
    'after a step with no dice': (host) => host.play(put(1)),
    'after such a step is undone too': (host) => host.play(put(1)).then(() => host.undo()),
    'after a refused command': (host) =>
      host.refusalOf('table.command', { revision: host.table.revision, command: put(-1) }),
  };
  test.each(Object.entries(detours))('the next roll is new, %s', async (_name, detour) => {
    const host = await purseTable();
    const seen = new Set<number | undefined>();
    for (let attempt = 0; attempt < 3; attempt++) {
      await host.play(ROLL);
      seen.add(rollsOf(host)[0]);
      await host.undo();
      await detour(host);
    }
    expect(seen.size).toBe(3);
  });

  test('the fresh seed is kept with the step', async () => {
    const host = await purseTable({ seeds: (revision) => 100 + revision });
    await host.play(ROLL);
    await host.undo();
    await host.play(ROLL);
    await host.play(ROLL);
    const { steps } = host.savedHistory;
    expect([0, 1, 2].map((step) => steps.facts(step).seed)).toEqual([100, 103, null]);
  });
});

describe('consent', () => {
  const undoUnasked = (host: TestHost) =>
    host.ask('table.undo', { revision: host.table.revision, consented: false });

  test.each([
    ['roll', 'roll', 'log.host.rollUndone'],
    ['peek', 'reveal', 'log.host.revealUndone'],
  ])('is needed to take back a %s, which is logged', async (type, exposed, line) => {
    const host = await purseTable();
    const before = await host.play({ type });
    expect(await undoUnasked(host)).toEqual({ consent: { side: 'keeper', exposed } });
    expect(await host.restart()).toMatchObject({ revision: before.revision, log: before.log });
    await host.undo();
    expect(logOf(host)).toEqual(['start', line]);
  });

  test('is not needed for a step that exposed nothing, which leaves no line', async () => {
    const host = await purseTable();
    const { log } = host.table;
    await host.play(put(1));
    expect(await undoUnasked(host)).toMatchObject({ table: { log } });
  });

  test('is not needed when no human opposes, but the line is still logged', async () => {
    const host = await purseTable({ dungeon: { ...purseGame, opponentOf: () => null } });
    await host.play(ROLL);
    expect(await undoUnasked(host)).toHaveProperty('table');
    await host.restart();
    expect(logOf(host)).toEqual(['start', 'log.host.rollUndone']);
  });

  test('leaves a line that further undos, new steps and a restart do not remove', async () => {
    const host = await purseTable();
    await host.play(put(1));
    await host.play(ROLL);
    await host.undo();
    await host.undo();
    await host.play(put(2));
    await host.restart();
    expect(logOf(host)).toEqual(['start', 'log.host.rollUndone', 'put']);
  });
});
