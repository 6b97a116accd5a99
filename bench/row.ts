export interface Target {
  text: string;
  /** The bound on `ours`, in the row's unit. */
  limit(peer: number): number;
  isMet(ours: number, limit: number): boolean;
}

export interface Measurement {
  ours: number;
  /** The figure that ours is held against, for the same work. */
  peer?: number;
  /** What was measured, and any other figures. */
  notes?: Record<string, number | string>;
}

/** Each file of rows/ exports a list of these as `rows`. `measure` throws if an answer is wrong. */
export interface Row {
  name: string;
  unit: string;
  target: Target;
  measure(): Promise<Measurement>;
}

const isAtMost = (ours: number, limit: number): boolean => ours <= limit;

export const atMost = (most: number): Target => ({ text: `≤ ${most}`, limit: () => most, isMet: isAtMost });

export const under = (bound: number): Target => ({
  text: `< ${bound}`,
  limit: () => bound,
  isMet: (ours, limit) => ours < limit,
});

export const timesAsFast = (times: number): Target => ({
  text: times === 1 ? 'as fast' : `${times}× as fast`,
  limit: (peer) => peer / times,
  isMet: isAtMost,
});

export const atMostTimesPeer = (times: number): Target => ({
  text: `≤ ${times}× the peer`,
  limit: (peer) => peer * times,
  isMet: isAtMost,
});

export const timesAsMany = (times: number): Target => ({
  text: times === 1 ? 'as many' : `${times}× as many`,
  limit: (peer) => peer * times,
  isMet: (ours, limit) => ours >= limit,
});

export function check(holds: unknown, fault: string): asserts holds {
  if (!holds) throw new Error(fault);
}
