import type { Language } from '../../shared/core/text.ts';
import type { Report } from '../cli/verb.ts';
import { ROUND_LIMIT } from './play-out.ts';
import { countOf, intervalOf, lengthsOf, median } from './tally.ts';
import { tell } from './words.ts';

type AnyRecord = { winner: string | null; rounds: number; decisions: number | null; fault: string | null };

/** Each side's wins as a rate with its 95% interval: in words, and for `--json` under the same names. */
export function ratesOf<Name extends string>(
  wins: Record<Name, number>,
  games: number,
  language: Language,
): { words: Record<string, string>; intervals: Record<string, [number, number]> } {
  const rates = Object.entries<number>(wins).map(([name, count]) => {
    const [low, high] = intervalOf(count, games);
    return { name, low, high, words: tell('rate', language, { count, share: count / games, low, high }) };
  });
  return {
    words: Object.fromEntries(rates.map(({ name, words }) => [name, words])),
    intervals: Object.fromEntries(rates.map(({ name, low, high }) => [name, [low, high]])),
  };
}

/** Ends a game's own figures and lines with those that every game has. */
export function reportOn(
  records: readonly AnyRecord[],
  details: object,
  lines: string[],
  language: Language,
  roundLimit = ROUND_LIMIT,
): Report {
  const unfinished = countOf(records, null);
  const medianRounds = median(lengthsOf(records));
  const medianDecisions = median(
    records.flatMap(({ winner, decisions }) => (winner === null ? [] : (decisions ?? []))),
  );
  const faults = records.flatMap(({ fault }, index) => (fault === null ? [] : { game: index + 1, fault }));
  return {
    ok: faults.length === 0,
    details: {
      games: records.length,
      ...details,
      unfinished,
      medianRounds,
      medianDecisions,
      roundLimit,
      faults,
    },
    lines: [
      ...lines,
      tell('unfinished', language, { unfinished, roundLimit }),
      ...(medianRounds === null ? [] : [tell('length', language, { rounds: medianRounds })]),
      ...(medianDecisions === null ? [] : [tell('decisions', language, { decisions: medianDecisions })]),
      ...faults.map((fault) => tell('fault', language, fault)),
    ],
  };
}
