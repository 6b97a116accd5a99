/** Each file of rows/ exports one as `row`. */
export interface Row {
  name: string;
  unit: string;
  /** The most that `ours` may be. */
  target: number;
  /** `peer` is another program's figure for the same work. `notes` says what was measured. */
  measure(): Promise<{ ours: number; peer?: number; notes?: Record<string, number | string> }>;
}

/** The least of the values that this share of them do not exceed. */
export function percentile(values: readonly number[], share: number): number {
  const value = values.toSorted((one, other) => one - other)[Math.ceil(values.length * share) - 1];
  if (value === undefined) throw new Error('Nothing was measured.');
  return value;
}

export const rounded = (value: number): number => Math.round(value * 10) / 10;
