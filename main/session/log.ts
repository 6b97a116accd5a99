import type { Message } from '../../shared/core/message.ts';
import type { TableSnapshot } from '../../shared/protocol.ts';
import type { History } from '../store/history.ts';
import type { HostedGame } from './hosted-game.ts';

export const LOG_PAGE_STEPS = 50;
/** A longer log is not read to its start on opening. Its entries are counted back from FAR instead. */
const MOST_COUNTED = 1000;
const FAR = 1_000_000_000;
const STEPS_READ_AT_ONCE = 200;

export type LogPage = TableSnapshot['log'];

/** What one seat may read of the steps from `first` to just before `next`. */
interface Reading {
  first: number;
  next: number;
  /** The true number of each entry. */
  steps: number[];
  /** The number that the seat is given for the first of them. */
  base: number;
  /** The entries that have been asked for, by their true numbers. */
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
    const reading = this.readings.get(seat) ?? this.open(seat, position);
    for (const step of this.toldBetween(seat, reading.next, position)) reading.steps.push(step);
    reading.next = Math.max(reading.next, position + 1);

    const countBefore = (): number => Math.max(0, Math.min(before - reading.base, reading.steps.length));
    while (reading.first > 0 && countBefore() < LOG_PAGE_STEPS) this.readEarlier(seat, reading);
    const end = countBefore();
    const start = Math.max(0, end - LOG_PAGE_STEPS);
    return reading.steps.slice(start, end).map((step, index) => {
      const number = step === 0 ? 0 : reading.base + start + index;
      const entry = reading.entries.get(step) ?? { step: number, events: this.eventsOf(step, seat) };
      reading.entries.set(step, entry);
      return entry;
    });
  }

  /** That step and those after it are about to change. */
  forgetFrom(step: number): void {
    for (const [seat, reading] of this.readings) {
      const kept = reading.steps.findLastIndex((each) => each < step) + 1;
      for (const forgotten of reading.steps.splice(kept)) reading.entries.delete(forgotten);
      reading.next = Math.min(reading.next, step);
      if (kept === 0) this.readings.delete(seat);
    }
  }

  private open(seat: string, position: number): Reading {
    const next = position + 1;
    const reading: Reading = { first: next, next, steps: [], base: FAR, entries: new Map() };
    while (reading.first > 0 && reading.steps.length <= MOST_COUNTED) this.readEarlier(seat, reading);
    if (reading.steps.length <= MOST_COUNTED) reading.base = 0;
    this.readings.set(seat, reading);
    return reading;
  }

  private readEarlier(seat: string, reading: Reading): void {
    const first = Math.max(0, reading.first - STEPS_READ_AT_ONCE);
    const told = this.toldBetween(seat, first, reading.first - 1);
    reading.steps.unshift(...told);
    reading.base -= told.length;
    reading.first = first;
  }

  private toldBetween(seat: string, first: number, last: number): number[] {
    const { steps, notes } = this.history;
    return steps.eventsBetween(first, last).flatMap((events, index) => {
      const step = first + index;
      const isTold = this.game.eventsFor(events, seat).length > 0 || notes.after(step).length > 0;
      return isTold || step === 0 ? [step] : [];
    });
  }

  private eventsOf(step: number, seat: string): Message[] {
    const { steps, notes } = this.history;
    return [...this.game.eventsFor(steps.facts(step).events, seat), ...notes.after(step)];
  }
}
