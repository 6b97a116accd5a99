import { type Language, textIn } from '../../shared/core/text.ts';
import { corePack } from '../../shared/dungeon/model/content/core-pack.ts';
import { MAX_LEVEL } from '../../shared/dungeon/model/prices.ts';
import { STRENGTHS } from '../../shared/dungeon/model/vocabulary.ts';
import { MAX_HEROES, MIN_HEROES } from '../../shared/dungeon/rules/party.ts';
import { describeProblem, isError, type Problem } from '../../shared/files/problem.ts';
import { readInputFile } from '../cli/input-file.ts';
import { type Report, WrongUsage } from '../cli/verb.ts';
import { say } from '../cli/words.ts';
import { readScenarioOrBundle } from '../features/dungeon/import/read-bundle.ts';
import { roundLimitOf } from './dungeon.ts';
import type { Flags } from './flags.ts';
import { playBatch } from './pool.ts';
import { ratesOf, reportOn } from './report.ts';
import { countOf } from './tally.ts';
import { tell } from './words.ts';

/** The games whose decisions give `medianDecisions`. */
const GAMES_COUNTED = 25;

function heroesIn(flags: Flags): number | string[] {
  const { party } = flags.given;
  const known = corePack.heroes.map(({ id }) => id);
  const ids =
    typeof party === 'string' ? party.split(',').map((id) => flags.oneOf('party', known, id.trim())) : null;
  const isSized = !ids || (ids.length >= MIN_HEROES && ids.length <= MAX_HEROES);
  const size = flags.number('heroes', MIN_HEROES, MAX_HEROES, ids && isSized ? ids.length : MAX_HEROES);
  if (ids && (ids.length !== size || new Set(ids).size !== size))
    throw new WrongUsage(tell('badParty', flags.language));
  return ids ?? size;
}

function unplayable(file: string, found: readonly Problem[], language: Language): Report {
  const problems = found.map((problem) => ({
    severity: problem.severity,
    message: describeProblem(problem, language),
  }));
  const lines = problems.map((problem) => say('problem', language, { file, ...problem }));
  const errors = found.filter(isError).length;
  return {
    ok: false,
    details: { problems },
    lines: [...lines, say('unplayable', language, { file, errors })],
  };
}

export async function simulateDungeon(file: string | undefined, flags: Flags): Promise<Report> {
  const { language, given, batch, running } = flags;
  if (file === undefined) throw new WrongUsage(say('missingOperand', language, { name: 'FILE' }));
  flags.forbid(['players', 'nemeses'], 'dungeon');
  const party = heroesIn(flags);
  const overlord = flags.oneOf('overlord', STRENGTHS, given.overlord ?? 'normal');
  const wantedLevel = given.level === undefined ? undefined : flags.number('level', 1, MAX_LEVEL, 1);

  const input = await readInputFile(file);
  if (!(input instanceof Uint8Array)) return unplayable(file, [input], language);
  const { value: bundle, problems } = await readScenarioOrBundle(input, corePack);
  const ids = bundle?.scenarios.map(({ id }) => id) ?? [];
  const id = bundle && flags.oneOf('scenario', ids, given.scenario ?? ids[0]);
  const scenario = bundle?.scenarios.find((each) => each.id === id);
  if (!scenario) return unplayable(file, problems, language);

  const level = wantedLevel ?? scenario.levels.min;
  const trial = { game: 'dungeon', scenario, pack: corePack, level, heroes: party, overlord } as const;
  const [records = []] = await playBatch({ ...batch, trials: [trial], counted: GAMES_COUNTED }, running);
  const wins = { heroWins: countOf(records, 'heroes'), overlordWins: countOf(records, 'overlord') };
  const terms = {
    heroes: typeof party === 'number' ? party : party.length,
    level,
    overlord,
    seed: batch.seed,
  };
  const { words, intervals } = ratesOf(wins, batch.games, language);
  const lines = [
    tell('dungeonRun', language, { title: textIn(scenario.title, language), games: batch.games, ...terms }),
    tell('dungeonWins', language, words),
  ];
  return reportOn(
    records,
    { scenario: scenario.id, ...terms, ...wins, intervals },
    lines,
    language,
    roundLimitOf(scenario),
  );
}
