import type { TableSnapshot } from '../../shared/protocol.ts';
import type { History } from '../store/history.ts';
import type { HostedGame } from './hosted-game.ts';

export const LOG_PAGE_STEPS = 50;

export type LogPage = TableSnapshot['log'];

/** What one seat may read of the steps before `next`. `steps` has the true number of each entry. */
interface Reading {
  next: number;
  steps: number[];
  entries: LogPage;
}

/**
 * Each seat's log. A step of which a seat may know nothing is left out, and leaves no gap in the numbers.
 * Step 0 is always there, to mark the start.
 */
export class Log {
  private readonly readings = new Map<string, Reading>();

  constructor(
    private readonly game: HostedGame,
    private readonly history: History,
  ) {}

  /** The latest entries up to that position, oldest first, ending just before the one numbered `before`. */
  page(seat: string, position: number, before = Number.POSITIVE_INFINITY): LogPage {
    const { entries } = this.readUpTo(seat, position);
    const end = Math.max(0, Math.min(before, entries.length));
    return entries.slice(Math.max(0, end - LOG_PAGE_STEPS), end);
  }

  /** That step and those after it are about to change. */
  forgetFrom(step: number): void {
    for (const reading of this.readings.values()) {
      const kept = reading.steps.findLastIndex((each) => each < step) + 1;
      reading.steps.length = kept;
      reading.entries.length = kept;
      reading.next = Math.min(reading.next, step);
    }
  }

  private readUpTo(seat: string, position: number): Reading {
    const { steps, notes } = this.history;
    const reading = this.readings.get(seat) ?? { next: 0, steps: [], entries: [] };
    this.readings.set(seat, reading);
    for (; reading.next <= position; reading.next++) {
      const step = reading.next;
      const events = [...this.game.eventsFor(steps.facts(step).events, seat), ...notes.after(step)];
      if (events.length === 0 && step > 0) continue;
      reading.steps.push(step);
      reading.entries.push({ step: reading.entries.length, events });
    }
    return reading;
  }
}
