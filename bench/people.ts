import { seedFor } from '../main/simulate/play-out.ts';
import { dungeonGame } from '../shared/dungeon/game.ts';
import type { Command } from '../shared/dungeon/model/commands.ts';
import type { Scenario } from '../shared/dungeon/model/scenario/schema.ts';
import { NO_BOTS } from '../shared/dungeon/model/setup.ts';
import type { DungeonState } from '../shared/dungeon/model/state.ts';
import { heroSeatName, sideToPlay } from '../shared/dungeon/rules/seats.ts';
import { accepted, type Move, openingOf, SEED, setupFor } from './games.ts';

/** People play both sides, so that views hold all that people are shown: safer places to attack from, and suggestions. */
export const openingForPeople = (scenario: Scenario): DungeonState =>
  openingOf({ ...setupFor(scenario), bots: NO_BOTS }).state;

/** What the bots' tactics would play in those people's seats, to the end of the game. */
export function* movesAsPeople(first: DungeonState): Generator<Move> {
  const party = heroSeatName(first.heroes.map(({ id }) => id));
  for (let before = first, step = 0; !before.result; step++) {
    const seat = sideToPlay(before) === 'overlord' ? 'overlord' : party;
    const view = (dungeonGame.glance ?? dungeonGame.view)(before, seat);
    const command: Command = dungeonGame.botCommand(view, seedFor(SEED, step));
    const outcome = accepted(dungeonGame.apply(before, seat, command));
    yield { before, seat, command, outcome };
    before = outcome.state;
  }
}
