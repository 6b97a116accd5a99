import type { Message } from '../../shared/core/message.ts';
import type { TableSnapshot } from '../../shared/protocol.ts';
import type { History } from '../store/history.ts';
import type { HostedGame } from './hosted-game.ts';

export const LOG_PAGE_STEPS = 50;

export type LogPage = TableSnapshot['log'];

/** What one seat may read of the steps before `next`. `steps` has the true number of each entry. */
interface Reading {
  next: number;
  steps: number[];
  /** Only those that have been asked for, by their true numbers. */
  entries: Map<number, LogPage[number]>;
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
    const { steps, entries } = this.readUpTo(seat, position);
    const end = Math.max(0, Math.min(before, steps.length));
    const start = Math.max(0, end - LOG_PAGE_STEPS);
    return steps.slice(start, end).map((step, index) => {
      const entry = entries.get(step) ?? { step: start + index, events: this.eventsOf(step, seat) };
      entries.set(step, entry);
      return entry;
    });
  }

  /** That step and those after it are about to change. */
  forgetFrom(step: number): void {
    for (const reading of this.readings.values()) {
      const kept = reading.steps.findLastIndex((each) => each < step) + 1;
      for (const forgotten of reading.steps.splice(kept)) reading.entries.delete(forgotten);
      reading.next = Math.min(reading.next, step);
    }
  }

  private eventsOf(step: number, seat: string): Message[] {
    const { steps, notes } = this.history;
    return [...this.game.eventsFor(steps.facts(step).events, seat), ...notes.after(step)];
  }

  private readUpTo(seat: string, position: number): Reading {
    const { steps, notes } = this.history;
    const reading: Reading = this.readings.get(seat) ?? { next: 0, steps: [], entries: new Map() };
    this.readings.set(seat, reading);
    for (const events of steps.eventsBetween(reading.next, position)) {
      const step = reading.next;
      const isTold = this.game.eventsFor(events, seat).length > 0 || notes.after(step).length > 0;
      if (isTold || step === 0) reading.steps.push(step);
      reading.next++;
    }
    return reading;
  }
}
