// A thread runs one job at a time, so code at any depth can say how far that job has come.
// Outside a job, as on the command line, nobody listens.

/** The part of the whole job that the running code stands for. */
let span = { from: 0, size: 1 };
let listener: (share: number) => void = () => {};

export function listenToProgress(onProgress: (share: number) => void): void {
  listener = onProgress;
}

/** `share` runs from 0 to 1 over the work in hand. */
export function reportProgress(share: number): void {
  listener(span.from + span.size * share);
}

/** Gives each item an equal part of the work in hand. Such loops can be nested. */
export function* withProgress<Item>(items: readonly Item[]): Generator<Item> {
  const whole = span;
  const size = whole.size / items.length;
  try {
    for (const [index, item] of items.entries()) {
      span = { from: whole.from + index * size, size };
      yield item;
      reportProgress(1);
    }
  } finally {
    span = whole;
  }
}
