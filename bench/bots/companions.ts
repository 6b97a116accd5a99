import { botSetup, roundLimitOf } from '../../main/simulate/dungeon.ts';
import { playOut, seedFor } from '../../main/simulate/play-out.ts';
import { dungeonGame } from '../../shared/dungeon/game.ts';
import type { Command } from '../../shared/dungeon/model/commands.ts';
import type { DungeonState } from '../../shared/dungeon/model/state.ts';
import { loadRelease, type Release } from '../release.ts';
import { COLUMNS, figuresOf, heading, type Played, row } from './tables.ts';
import { campaignScenarios, cellTrial, type DungeonTrial, PARTY_SIZES } from './trials.ts';

/** The old bots do not know today's powers. Where they give no legal command, today's bots give that one. */
function oldCommand(release: Release, state: DungeonState, seat: string, seed: number): Command | undefined {
  try {
    const command = release.botCommand(dungeonGame.view(state, seat), seed);
    return dungeonGame.apply(state, seat, command).ok ? command : undefined;
  } catch {
    return undefined;
  }
}

/** Today's game and overlord, with the hero bots of version 0.1.0. */
function withOldHeroes(release: Release): typeof dungeonGame {
  return {
    ...dungeonGame,
    apply(state, seat, command) {
      const old = seat === 'overlord' ? undefined : oldCommand(release, state, seat, state.round);
      return dungeonGame.apply(state, seat, old ?? command);
    },
  };
}

function play(game: typeof dungeonGame, trial: DungeonTrial, seed: number): Played {
  const limit = roundLimitOf(trial.scenario);
  const { state, fault } = playOut(game, botSetup(trial, seed), seed, undefined, limit);
  const winner = state.result?.winner ?? null;
  return { trial, record: { winner, rounds: state.round, decisions: null, falls: [], fault } };
}

/** Both generations of hero bots against `classic`, with the same parties and seeds. */
export async function companionsTable(games: number, seed: number): Promise<string[]> {
  const trials = campaignScenarios.flatMap((scenario) =>
    PARTY_SIZES.map((size) => cellTrial(scenario, size, 'classic')),
  );
  const generations = { '0.1.0': withOldHeroes(await loadRelease()), today: dungeonGame };
  const rows = Object.entries(generations).map(([name, game]) => {
    const played = trials.flatMap((trial) =>
      Array.from({ length: games }, (_, index) =>
        play(game, trial, seedFor(seed + (trial.seedOffset ?? 0), index)),
      ),
    );
    return row([name, ...figuresOf(played), played.filter(({ record }) => !record.winner).length]);
  });
  return [...heading(['Hero bots', ...COLUMNS, 'Unfinished']), ...rows];
}
