import { dungeonGame } from '../../../shared/dungeon/game.ts';
import type { DungeonEvent } from '../../../shared/dungeon/model/events.ts';
import { randomCommand } from '../../../shared/dungeon/testing/random-play.ts';
import { randomSource, seededGame, shippedScenarios } from '../../../shared/dungeon/testing/shipped.ts';
import type { DungeonView } from '../../../shared/dungeon/view/schema.ts';

export interface PlayedStep {
  before: DungeonView;
  events: DungeonEvent[];
  after: DungeonView;
}

const SAMPLED = ['tutorial', 'drowned-bell', 'feather-tithe'];

/** What the board is given in random games, indoors and out. */
export function* playedSteps(seed: number, length: number): Generator<PlayedStep> {
  for (const scenario of shippedScenarios.filter(({ id }) => SAMPLED.includes(id))) {
    const random = randomSource(seed);
    let state = seededGame(scenario, seed);
    let before = dungeonGame.view(state, 'table');
    for (let step = 0; step < length && !before.result; step++) {
      const outcome = dungeonGame.apply(state, 'table', randomCommand(before, random));
      if (!outcome.ok) throw new Error(`An offer was refused: ${outcome.refusal.key}`);
      state = outcome.state;
      const after = dungeonGame.view(state, 'table');
      yield { before, events: dungeonGame.eventsFor(outcome.events, 'table'), after };
      before = after;
    }
  }
}
