import { isDeepStrictEqual } from 'node:util';
import type { Newer } from '../../../shared/routes/archive.ts';
import type { Transcript } from '../../store/transcripts.ts';

/** Two computers' clocks need not agree, so which side is newer is read from what each has lived through. */

export function together(...parts: Newer[]): Newer {
  const [first = 'same', ...others] = new Set(parts.filter((part) => part !== 'same'));
  return others.length > 0 ? 'both' : first;
}

export function newerCount(here: number, file: number): Newer {
  if (here === file) return 'same';
  return here > file ? 'here' : 'file';
}

/** A history is newer than another only if it holds all of it. */
export function newerHistory(here: readonly unknown[], file: readonly unknown[]): Newer {
  const shared = Math.min(here.length, file.length);
  const agree = isDeepStrictEqual(here.slice(0, shared), file.slice(0, shared));
  return agree ? newerCount(here.length, file.length) : 'both';
}

function historyOf({ firstState, steps, position }: Transcript): unknown[] {
  return [firstState, ...steps.slice(1, position + 1).map(({ patch }) => patch)];
}

export const newerGame = (here: Transcript, file: Transcript): Newer =>
  newerHistory(historyOf(here), historyOf(file));
