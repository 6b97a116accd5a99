import type { PlaytestResult } from '../../shared/routes/playtest.ts';

export interface Bin {
  from: number;
  to: number;
  won: number;
  lost: number;
}

const WIDTHS = [1, 2, 5, 10];
const WIDEST = 20;
const MOST_BINS = 12;

/** Groups games by length, in even steps from the shortest to the longest, empty steps included. */
export function binsOf(lengths: PlaytestResult['lengths']): Bin[] {
  const rounds = lengths.map((game) => game.rounds);
  const [shortest, longest] = [Math.min(...rounds), Math.max(...rounds)];
  const countAt = (step: number): number => Math.floor(longest / step) - Math.floor(shortest / step) + 1;
  const width = WIDTHS.find((step) => countAt(step) <= MOST_BINS) ?? WIDEST;
  return Array.from({ length: countAt(width) }, (_, index) => {
    const from = (Math.floor(shortest / width) + index) * width;
    const games = lengths.filter((game) => game.rounds >= from && game.rounds < from + width);
    const won = games.filter(({ heroesWon }) => heroesWon).length;
    return { from, to: from + width - 1, won, lost: games.length - won };
  });
}
