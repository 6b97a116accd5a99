/** The least of the values that this share of them do not exceed. */
export function percentile(values: readonly number[], share: number): number {
  const value = values.toSorted((one, other) => one - other)[Math.ceil(values.length * share) - 1];
  if (value === undefined) throw new Error('Nothing was measured.');
  return value;
}

export const median = (values: readonly number[]): number => percentile(values, 0.5);

export function millisecondsOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/**
 * Each runner does a round of work and gives its time. They take turns, so that a busy moment falls on all alike.
 * The first third of the rounds warm the compiler up, and the median of the rest counts.
 */
export function race<Name extends string>(
  rounds: number,
  runners: Record<Name, () => number>,
): Record<Name, number> {
  const lanes = Object.entries<() => number>(runners).map(([name, run]) => ({
    name,
    run,
    times: [] as number[],
  }));
  for (let round = 0; round < rounds; round++) {
    for (const { run, times } of lanes) times.push(run());
  }
  const medians = lanes.map(({ name, times }) => [name, median(times.slice(Math.floor(rounds / 3)))]);
  return Object.fromEntries(medians);
}
