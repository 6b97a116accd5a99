/** Pairs each value with its position, for lists such as dice and slots where the position is the identity. */
export const positioned = <Value>(values: readonly Value[]): [number, Value][] => [...values.entries()];

/** 0, 1 … up to `count`, which is left out. */
export const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);
