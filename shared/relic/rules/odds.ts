import { FIGURES } from '../content/figures.ts';

/** Sums past this take more than ten sixes in a row, and are left out. */
const MAX_SUM = 72;

const ONE_DIE = Array.from({ length: MAX_SUM + 1 }, (_, sum) =>
  sum % 6 === 0 ? 0 : 6 ** -Math.ceil(sum / 6),
);
const spreads: number[][] = [[1]];

/** The chance of each sum of that many exploding dice (R5.2). */
function spreadOf(dice: number): number[] {
  spreads[dice] ??= ONE_DIE.map((_, sum) =>
    spreadOf(dice - 1).reduce((chance, before, rest) => chance + before * (ONE_DIE[sum - rest] ?? 0), 0),
  );
  return spreads[dice];
}

const atLeast = (dice: number, needed: number): number =>
  1 - spreadOf(dice).reduce((chance, each, sum) => (sum < needed ? chance + each : chance), 0);

/** A score part-way through its roll: what it has so far, and the dice to come. */
export interface Prospect {
  sum: number;
  dice: number;
}

const battles = new Map<number, number>();

export function chanceToWin(own: Prospect, other: Prospect): number {
  const lead = own.sum - other.sum;
  const key = lead * 10_000 + own.dice * 100 + other.dice;
  const chance =
    battles.get(key) ??
    spreadOf(other.dice).reduce((total, each, sum) => total + each * atLeast(own.dice, sum - lead + 1), 0);
  battles.set(key, chance);
  return chance;
}

/** `onlyOnes` says that no die so far shows more than 1, so that more ones would fail outright (R5.1). */
export function chanceToPass({ sum, dice }: Prospect, target: number, onlyOnes = true): number {
  const fumble = onlyOnes && sum + dice >= target ? 6 ** -dice : 0;
  return Math.max(0, atLeast(dice, target - sum) - fumble);
}

/** The challenger must pass a test, and the defender must then fail against that total (R9.3). */
export function chanceInDuel(challenger: number, defender: number, onesFail = true): number {
  const wins = (roll: number): number =>
    1 - chanceToPass({ sum: defender, dice: 1 }, challenger + roll, onesFail);
  const lowest = Math.max(onesFail ? 2 : 1, FIGURES.duelTest - challenger);
  return ONE_DIE.reduce((chance, each, roll) => (roll >= lowest ? chance + each * wins(roll) : chance), 0);
}
