import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { corePack } from '../dungeon/model/content/core-pack.ts';
import { GAMES, hashOf, SEEDED_GAMES } from './seeded-games.ts';

const recorded = JSON.parse(gunzipSync(readFileSync(SEEDED_GAMES)).toString());

function firstDifference({ name, game, steps }, first) {
  let state = first;
  for (const [index, [seat, command, hash]] of steps.entries()) {
    const outcome = GAMES[game].apply(state, seat, command);
    if (!outcome.ok || hashOf(outcome) !== hash) {
      const got = outcome.ok ? outcome.events.map(({ key }) => key) : outcome.refusal.key;
      return [`${name}, step ${index}: ${JSON.stringify(command)} gave ${got}`];
    }
    state = outcome.state;
  }
  return [];
}

const gamesOf = (kind) => recorded.games.filter(({ game }) => game === kind);

test.each([
  ['the cards that they were saved with', recorded.pack],
  ['today’s cards', corePack],
])('seeded dungeon games replay step for step with %s', (_, pack) => {
  const differences = gamesOf('dungeon').flatMap((each) =>
    firstDifference(each, { ...each.first, setup: { ...each.first.setup, pack } }),
  );
  expect(differences).toEqual([]);
});

test('seeded games of Relic replay step for step', () => {
  expect(gamesOf('relic').flatMap((each) => firstDifference(each, each.first))).toEqual([]);
});
