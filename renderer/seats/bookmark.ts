import { z } from 'zod';
import type { TableSnapshot } from '../../shared/protocol.ts';

type Log = TableSnapshot['log'];

const TRAIL_STEPS = 3;

/** The last step that a guest saw. An undo, or a restart in a long game, renumbers the log, so its words count too. */
export const bookmarkSchema = z.object({ saveId: z.string(), step: z.int(), trail: z.string() });
export type Bookmark = z.infer<typeof bookmarkSchema>;

/** A step may gain lines at its end, so only its first is taken. */
function trailTo(log: Log, index: number): string {
  const steps = log.slice(Math.max(0, index + 1 - TRAIL_STEPS), index + 1);
  return JSON.stringify(steps.map(({ events }) => events[0]));
}

export function bookmarkOf({ saveId, log }: Pick<TableSnapshot, 'saveId' | 'log'>): Bookmark {
  return { saveId, step: log.at(-1)?.step ?? 0, trail: trailTo(log, log.length - 1) };
}

/** The steps after the bookmark, or null if it is not in this stretch of the log. */
export function stepsAfter({ step, trail }: Bookmark, log: Log): Log | null {
  const matches = log.flatMap((_, index) => (trailTo(log, index) === trail ? index : []));
  const found = matches.find((index) => log[index]?.step === step) ?? matches.at(-1);
  return found === undefined ? null : log.slice(found + 1);
}
