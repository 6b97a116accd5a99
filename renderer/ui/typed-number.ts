export interface NumberRange {
  min: number;
  max: number;
  isWhole: boolean;
}

/** The nearest number in range to what was typed, or undefined if that is no number. */
export function nearestNumber(typed: string, { min, max, isWhole }: NumberRange): number | undefined {
  const number = typed.trim() === '' ? Number.NaN : Number(typed);
  if (Number.isNaN(number)) return undefined;
  return Math.min(max, Math.max(min, isWhole ? Math.round(number) : number));
}
