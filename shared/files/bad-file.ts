import { inEveryLanguage, type Phrase } from '../core/text.ts';
import { bundleCause } from './bundle-causes.ts';
import { type Cause, describeProblem, errorAt, excerpt, type Problem } from './problem.ts';
import type { Reading } from './read-file.ts';

/** Ends the reading of a file, from however deep. `attempt` turns it back into a result. */
export class BadFile extends Error {
  constructor(readonly problems: Problem[]) {
    super(problems[0]?.cause.text.en);
  }
}

export function reject(cause: Cause): never {
  throw new BadFile([errorAt([], cause)]);
}

/** The work is handed the list for its warnings. */
export async function attempt<Value>(
  work: (warnings: Problem[]) => Value | Promise<Value>,
): Promise<Reading<Value>> {
  const warnings: Problem[] = [];
  try {
    return { value: await work(warnings), problems: warnings };
  } catch (error) {
    if (error instanceof BadFile) return { value: null, problems: error.problems };
    throw error;
  }
}

export function accept<Value>({ value, problems }: Reading<Value>, warnings: Problem[]): Value {
  if (value === null) throw new BadFile(problems);
  warnings.push(...problems);
  return value;
}

/** Says which file of several a problem is in. */
export function inEntry(name: string | Phrase, problem: Problem): Problem {
  const message = inEveryLanguage((language) => describeProblem(problem, language));
  const { text } = bundleCause('inEntry', { name: typeof name === 'string' ? excerpt(name) : name, message });
  return { severity: problem.severity, cause: { code: problem.cause.code, text }, path: [] };
}
