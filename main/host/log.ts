import type { TableSnapshot } from '../../shared/protocol.ts';
import type { History } from '../store/history.ts';
import type { HostedGame } from './hosted-game.ts';

export const LOG_PAGE_STEPS = 50;

export type Log = TableSnapshot['log'];

/**
 * A page of what one seat may read, oldest first, ending just before that step. A step of which
 * the seat may know nothing is left out, except step 0, which marks the start of the log.
 */
export function logPage(game: HostedGame, history: History, seat: string, before: number): Log {
  const page: Log = [];
  for (let step = before - 1; step >= 0 && page.length < LOG_PAGE_STEPS; step--) {
    const events = [...game.eventsFor(history.steps.facts(step).events, seat), ...history.notes.after(step)];
    if (events.length > 0 || step === 0) page.push({ step, events });
  }
  return page.reverse();
}
