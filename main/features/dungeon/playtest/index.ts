import { checkScenario } from '../../../../shared/dungeon/authoring/scenario/checks/check-scenario.ts';
import { PARTY_SIZES } from '../../../../shared/dungeon/authoring/scenario/checks/party-sizes.ts';
import { withOwnContent } from '../../../../shared/dungeon/model/scenario/own-content.ts';
import { describeProblem, isError } from '../../../../shared/files/problem.ts';
import type { playtestRoutes } from '../../../../shared/routes/playtest.ts';
import { Refusal } from '../../../rpc/refusal.ts';
import type { HandlersOf } from '../../feature.ts';
import type { DungeonServices } from '../services.ts';
import { PlaytestRun } from './run.ts';

/** The same dice each time, so that a change in the figures comes from a change in the scenario. */
const SEED = 1;

export function playtestHandlers({ packs, settings }: DungeonServices): HandlersOf<typeof playtestRoutes> {
  let latest: PlaytestRun | undefined;

  function runNumbered(id: number): PlaytestRun {
    if (latest?.progress.id !== id) throw new Refusal({ key: 'playtest.gone' });
    return latest;
  }

  return {
    'playtest.start': ({ scenario, games, level, overlord }) => {
      const pack = packs.current;
      const error = [...checkScenario(scenario, withOwnContent(pack, scenario))].find(isError);
      if (error) {
        const problem = describeProblem(error, settings.get().language);
        throw new Refusal({ key: 'playtest.unplayable', params: { problem } });
      }
      void latest?.cancel();
      const trials = PARTY_SIZES.map((heroes) => ({
        game: 'dungeon' as const,
        scenario,
        pack,
        level,
        heroes,
        overlord,
      }));
      latest = new PlaytestRun((latest?.progress.id ?? 0) + 1, { trials, games, seed: SEED });
      return { ...latest.progress };
    },
    'playtest.progress': ({ id }) => ({ ...runNumbered(id).progress }),
    'playtest.cancel': async ({ id }) => {
      const run = runNumbered(id);
      await run.cancel();
      return { ...run.progress };
    },
  };
}
