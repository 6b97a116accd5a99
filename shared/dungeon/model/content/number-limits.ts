import { fileCause } from '../../../files/causes.ts';
import { errorAt, type Path, type Problem } from '../../../files/problem.ts';
import { isRecord } from '../../../files/schema-walk.ts';

/** The odds and the offers try every use of these, so a slip such as 40 for 4 would freeze the table. */
const HIGHEST: Record<string, number> = { blast: 8, nova: 8, morph: 6, reach: 8, surges: 6 };

export function* checkNumbers(value: unknown, path: Path, limit = Infinity): Generator<Problem> {
  if (typeof value === 'number' && value > limit) {
    yield errorAt(path, fileCause('tooBig', { origin: 'number', limit }));
  } else if (Array.isArray(value)) {
    for (const [index, inner] of value.entries()) yield* checkNumbers(inner, [...path, index], limit);
  } else if (isRecord(value)) {
    for (const [key, inner] of Object.entries(value))
      yield* checkNumbers(inner, [...path, key], HIGHEST[key]);
  }
}
