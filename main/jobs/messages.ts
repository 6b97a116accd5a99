import type { Message } from '../../shared/core/message.ts';
import { BadFile } from '../../shared/files/bad-file.ts';
import type { Problem } from '../../shared/files/problem.ts';
import { Refusal } from '../rpc/refusal.ts';

/** What a thread can do, by name. Each input and result is copied between threads, so it is plain data. */
export type Jobs = Record<string, (input: never) => unknown>;

export interface JobOrder {
  name: string;
  input: unknown;
}

type Failure = { problems: Problem[] } | { reason: Message } | { error: unknown };

export type JobReport = { share: number } | { result: unknown } | { failure: Failure };

/** An error loses its class between threads, and callers tell these two by theirs. */
export function failureFrom(error: unknown): Failure {
  if (error instanceof BadFile) return { problems: error.problems };
  if (error instanceof Refusal) return { reason: error.reason };
  if (!(error instanceof Error)) return { error };
  // Only a plain Error is copied with its message.
  return { error: Object.assign(new Error(error.message), { stack: error.stack }) };
}

export function errorFrom(failure: Failure): unknown {
  if ('problems' in failure) return new BadFile(failure.problems);
  return 'reason' in failure ? new Refusal(failure.reason) : failure.error;
}
