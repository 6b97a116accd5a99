import { expect, test } from 'vitest';
import { dungeonGame } from '../game.ts';
import type { DungeonEvent } from '../model/events.ts';
import { scenarioSchema } from '../model/scenario/schema.ts';
import type { DungeonState } from '../model/state.ts';
import { everyTrigger } from '../testing/every-trigger.ts';
import { brokenInvariants, expectWorded } from '../testing/invariants.ts';
import { randomCommand } from '../testing/random-play.ts';
import { randomSource, seededGame, shippedScenarios } from '../testing/shipped.ts';
import { dungeonViewSchema } from '../view/schema.ts';
import { wholeDungeon } from './standing.ts';
import { randomRuling } from './testing/rulings.ts';

const SOAK_GAMES = Number(process.env.OUBLIETTE_SOAK_GAMES ?? 0);
const STEPS = 60;

const bytesOf = (state: DungeonState, seat: string): string => JSON.stringify(dungeonGame.view(state, seat));

/** The heroes are told of a change exactly when they can see it, and never of what it is made of. */
function expectSecrecy(before: DungeonState, after: DungeonState, told: DungeonEvent[]): void {
  const isSeen = bytesOf(after, 'heroes') !== bytesOf(before, 'heroes');
  if (told.length === 0) expect(bytesOf(after, 'heroes')).toBe(bytesOf(before, 'heroes'));
  if (told.some(({ key }) => key === 'log.referee.map')) expect(isSeen).toBe(true);
  expect(told.map(({ key }) => key)).not.toContain('log.referee.edits');
}

/** One map indoors and one outdoors, or in a soak all of them. */
const maps = SOAK_GAMES
  ? shippedScenarios
  : [false, true].flatMap((outdoor) => shippedScenarios.find((each) => each.outdoor === outdoor) ?? []);
const games = [...maps, everyTrigger].flatMap((scenario, index) =>
  Array.from({ length: Math.ceil(SOAK_GAMES / maps.length) || 1 }, (_, game) => ({
    scenario,
    id: scenario.id,
    seed: index + game * 100,
  })),
);

test.each(games)(
  'random changes to a game of $id, seed $seed, break nothing and leak nothing',
  ({ scenario, seed }) => {
    const random = randomSource(seed);
    let state = seededGame(scenario, seed);
    let unseen = 0;
    for (let step = 0; step < STEPS && !state.result; step++) {
      const written = JSON.stringify(state);
      const ruling = randomRuling(state, random);
      const outcome = dungeonGame.apply(state, 'overlord', ruling);
      expect(JSON.stringify(state), 'the earlier state, which undo goes back to').toBe(written);
      expectWorded(outcome.ok ? outcome.events : [outcome.refusal]);
      if (outcome.ok) {
        const told = dungeonGame.eventsFor(outcome.events, 'heroes');
        expectSecrecy(state, outcome.state, told);
        if (told.length === 0) unseen++;
        state = outcome.state;
        expect(brokenInvariants(state), JSON.stringify(ruling)).toEqual([]);
      }
      // Read back from its text, a state shares no cache with the one that has been played.
      if (step % 6 === 0)
        expect(bytesOf(JSON.parse(JSON.stringify(state)), 'overlord')).toBe(bytesOf(state, 'overlord'));
      if (state.result) break;
      const seat = dungeonGame.glance(state, 'heroes').waitingFor ?? 'table';
      const played = dungeonGame.apply(state, seat, randomCommand(dungeonGame.glance(state, seat), random));
      if (!played.ok) throw new Error(played.refusal.key);
      state = played.state;
    }
    expect(unseen).toBeGreaterThan(0);
    dungeonViewSchema.parse(dungeonGame.view(state, 'overlord'));
    scenarioSchema.parse(wholeDungeon(state));
  },
);
