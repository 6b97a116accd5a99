import type { Language } from '../../shared/core/text.ts';
import type { Report } from '../cli/verb.ts';
import { ROUND_LIMIT } from './play-out.ts';
import { countOf, lengthsOf, median } from './tally.ts';
import { tell } from './words.ts';

type AnyRecord = { winner: string | null; rounds: number; decisions: number; fault: string | null };

/** Ends a game's own figures and lines with those that every game has. */
export function reportOn(
  records: readonly AnyRecord[],
  details: object,
  lines: string[],
  language: Language,
): Report {
  const unfinished = countOf(records, null);
  const medianRounds = median(lengthsOf(records));
  const medianDecisions = median(
    records.flatMap(({ winner, decisions }) => (winner === null ? [] : decisions)),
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
      roundLimit: ROUND_LIMIT,
      faults,
    },
    lines: [
      ...lines,
      tell('unfinished', language, { unfinished, roundLimit: ROUND_LIMIT }),
      ...(medianRounds === null ? [] : [tell('length', language, { rounds: medianRounds })]),
      ...(medianDecisions === null ? [] : [tell('decisions', language, { decisions: medianDecisions })]),
      ...faults.map((fault) => tell('fault', language, fault)),
    ],
  };
}
