import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { playBatch } from '../../main/simulate/pool.ts';
import { shippedScenarios } from '../../shared/dungeon/testing/shipped.ts';
import { companionsTable } from './companions.ts';
import { balanceTable, failuresIn, type Played, soakSummary, strengthsTable } from './tables.ts';
import {
  COMPARED,
  campaignScenarios,
  cellTrial,
  type DungeonTrial,
  greatMapTrial,
  PARTY_SIZES,
  soakTrial,
} from './trials.ts';

const USAGE = `Usage: npm run -s bot-games -- balance|strengths|companions|soak|great-maps [--games N] [--seed S] [--threads T] [--only ID]
For the first three, N is the games for each scenario, size of party and overlord.`;
/** Maps and bots are tuned on seeds far below this one. */
const USUAL_SEED = 6_000_000;
/** Over the campaign's 6 maps and 3 sizes of party, that makes more than 600. */
const GAMES_PER_CELL = 34;

interface Study {
  usualGames: number;
  /** The trials, and how many games each has. */
  batch(games: number, seed: number): { trials: DungeonTrial[]; games: number };
  report(games: readonly Played[]): string[];
}

const oneEach =
  (trialOf: (seed: number, index: number) => DungeonTrial): Study['batch'] =>
  (games, seed) => ({ trials: Array.from({ length: games }, (_, index) => trialOf(seed, index)), games: 1 });

const STUDIES: Record<string, Study | undefined> = {
  balance: {
    usualGames: GAMES_PER_CELL,
    batch: (games) => ({
      games,
      trials: shippedScenarios.flatMap((scenario) =>
        PARTY_SIZES.map((size) => cellTrial(scenario, size, 'normal')),
      ),
    }),
    report: balanceTable,
  },
  strengths: {
    usualGames: GAMES_PER_CELL,
    batch: (games) => ({
      games,
      trials: campaignScenarios.flatMap((scenario) =>
        PARTY_SIZES.flatMap((size) => COMPARED.map((overlord) => cellTrial(scenario, size, overlord))),
      ),
    }),
    report: strengthsTable,
  },
  soak: { usualGames: 2000, batch: oneEach(soakTrial), report: soakSummary },
  'great-maps': {
    usualGames: 8,
    batch: oneEach(greatMapTrial),
    report: (games) => [`${games.length} games were played.`],
  },
};

function quit(): never {
  console.error(USAGE);
  process.exit(2);
}

function readArguments() {
  const text = { type: 'string' } as const;
  try {
    return parseArgs({
      allowPositionals: true,
      options: { games: text, seed: text, threads: text, only: text },
    });
  } catch {
    return quit();
  }
}

function countIn(given: string | undefined, usual: number): number {
  if (given === undefined) return usual;
  return /^[1-9]\d{0,8}$/.test(given) ? Number(given) : quit();
}

const { positionals, values } = readArguments();
const seed = countIn(values.seed, USUAL_SEED);

async function runStudy(study: Study): Promise<void> {
  const batch = study.batch(countIn(values.games, study.usualGames), seed);
  const trials = batch.trials.filter(({ scenario }) => scenario.id === (values.only ?? scenario.id));
  if (trials.length === 0) quit();

  // Ctrl+C reports the games played so far.
  const stop = new AbortController();
  process.once('SIGINT', () => stop.abort());
  const records = await playBatch(
    { trials, games: batch.games, seed },
    {
      threads: countIn(values.threads, availableParallelism()),
      signal: stop.signal,
      onProgress(played, total) {
        if (played % 50 === 0) console.error(`${played} of ${total}`);
      },
    },
  );
  const games = trials.flatMap((trial, index) => (records[index] ?? []).map((record) => ({ trial, record })));
  const failures = failuresIn(games);
  console.log([...study.report(games), '', ...failures, `${failures.length} were unfinished.`].join('\n'));
  if (failures.length > 0) process.exitCode = 1;
}

const name = positionals.join(' ');
if (name === 'companions')
  console.log((await companionsTable(countIn(values.games, GAMES_PER_CELL), seed)).join('\n'));
else await runStudy(STUDIES[name] ?? quit());
