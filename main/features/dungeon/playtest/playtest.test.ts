import { expect, test, vi } from 'vitest';
import { corePack } from '../../../../shared/dungeon/model/content/core-pack.ts';
import { shippedScenarios } from '../../../../shared/dungeon/testing/shipped.ts';
import { playtestRoutes } from '../../../../shared/routes/playtest.ts';
import { playtestHandlers } from './index.ts';

const scenario = shippedScenarios.find(({ id }) => id === 'tutorial');
const request = { scenario, level: 1, overlord: 'normal' };
const open = () =>
  playtestHandlers({ packs: { current: corePack }, settings: { get: () => ({ language: 'en' }) } });
const waitFor = (check) => vi.waitUntil(check, { timeout: 100_000 });

test('a playtest plays each party size, and gives the length of every game', async () => {
  const handlers = open();
  const { id, ...started } = handlers['playtest.start']({ ...request, games: 1 });
  expect(started).toEqual({ status: 'running', played: 0, total: 3, result: null });
  await waitFor(() => handlers['playtest.progress']({ id }).status !== 'running');
  const { status, result } = playtestRoutes['playtest.progress'].reply.parse(
    handlers['playtest.progress']({ id }),
  );
  expect(status).toBe('done');
  expect(result.tallies.map(({ heroes, games }) => [heroes, games])).toEqual([
    [2, 1],
    [3, 1],
    [4, 1],
  ]);
  expect(result.lengths.map(({ rounds }) => rounds)).toEqual(
    result.tallies.map(({ medianRounds }) => medianRounds),
  );
});

test('a new playtest takes the place of the last, and cancelling keeps the games played', async () => {
  const handlers = open();
  const first = handlers['playtest.start']({ ...request, games: 1000 });
  const { id } = handlers['playtest.start']({ ...request, games: 1000 });
  expect(() => handlers['playtest.progress']({ id: first.id })).toThrow('playtest.gone');
  await waitFor(() => handlers['playtest.progress']({ id }).played > 0);
  const { status, played, result } = await handlers['playtest.cancel']({ id });
  expect(status).toBe('cancelled');
  expect(played).toBeLessThan(3000);
  expect(result.lengths).toHaveLength(played);
});

test('a scenario with an error is refused, with its cause', () => {
  const broken = { ...scenario, monsters: [{ ...scenario.monsters[0], kind: 'unicorn' }] };
  const reason = { key: 'playtest.unplayable', params: { problem: expect.stringContaining('unicorn') } };
  expect(() => open()['playtest.start']({ ...request, scenario: broken, games: 1 })).toThrow(
    expect.objectContaining({ reason }),
  );
});
