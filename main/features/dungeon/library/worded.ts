import type { Language } from '../../../../shared/core/text.ts';
import { describeProblem, type Problem } from '../../../../shared/files/problem.ts';

export interface WordedProblem {
  severity: Problem['severity'];
  message: string;
}

export function worded(problems: readonly Problem[], language: Language): WordedProblem[] {
  return problems.map((problem) => ({
    severity: problem.severity,
    message: describeProblem(problem, language),
  }));
}
