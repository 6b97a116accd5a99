import type { DungeonRecord } from '../../main/simulate/dungeon.ts';
import { countOf, intervalOf, lengthsOf, median } from '../../main/simulate/tally.ts';
import { textIn } from '../../shared/core/text.ts';
import { COMPARED, type DungeonTrial, PARTY_SIZES } from './trials.ts';

export interface Played {
  trial: DungeonTrial;
  record: DungeonRecord;
}

const percent = (share: number): string => (100 * share).toFixed(0);
export const row = (cells: readonly unknown[]): string => `| ${cells.join(' | ')} |`;
export const heading = (cells: readonly string[]): string[] => [
  row(cells),
  `|${cells.map(() => '---|').join('')}`,
];
const recordsOf = (games: readonly Played[]): DungeonRecord[] => games.map(({ record }) => record);

function share(games: readonly Played[]): string {
  return games.length === 0 ? '' : `${percent(countOf(recordsOf(games), 'heroes') / games.length)}%`;
}

function shareWithInterval(games: readonly Played[]): string {
  const [low, high] = intervalOf(countOf(recordsOf(games), 'heroes'), games.length);
  return `${share(games)} (${percent(low)}–${percent(high)})`;
}

const bySize = (games: readonly Played[]): string[] =>
  PARTY_SIZES.map((size) => share(games.filter(({ trial }) => trial.heroes === size)));

export const COLUMNS = ['Games', 'Heroes win', ...PARTY_SIZES.map((size) => `${size} heroes`), 'Rounds'];

export const figuresOf = (games: readonly Played[]): unknown[] => [
  games.length,
  shareWithInterval(games),
  ...bySize(games),
  median(lengthsOf(recordsOf(games))),
];

export function balanceTable(games: readonly Played[]): string[] {
  const scenarios = [...new Set(games.map(({ trial }) => trial.scenario))];
  return [
    ...heading(['Scenario', 'Level', ...COLUMNS]),
    ...scenarios.map((scenario) =>
      row([
        textIn(scenario.title, 'en'),
        scenario.levels.min,
        ...figuresOf(games.filter(({ trial }) => trial.scenario === scenario)),
      ]),
    ),
  ];
}

export const strengthsTable = (games: readonly Played[]): string[] => [
  ...heading(['Overlord', ...COLUMNS]),
  ...COMPARED.map((overlord) =>
    row([overlord, ...figuresOf(games.filter(({ trial }) => trial.overlord === overlord))]),
  ),
];

export function soakSummary(games: readonly Played[]): string[] {
  const maps = new Set(games.map(({ trial }) => trial.scenario));
  const heroes = new Set(
    games.flatMap(({ trial }) => (typeof trial.heroes === 'number' ? [] : trial.heroes)),
  );
  return [`${games.length} games were played, on ${maps.size} maps, with ${heroes.size} heroes.`];
}

/** A line for each game that did not come to its end. */
export const failuresIn = (games: readonly Played[]): string[] =>
  games
    .filter(({ record }) => record.winner === null)
    .map(({ trial: { scenario, heroes, overlord, seedOffset }, record }) => {
      const cause = record.fault ?? `still going after ${record.rounds - 1} rounds`;
      return `Unfinished: ${scenario.id}, heroes ${heroes}, ${overlord}, trial ${seedOffset}: ${cause}`;
    });
