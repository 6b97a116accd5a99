import { corePack } from '../../../shared/content/core-pack.ts';
import type { Language } from '../../../shared/core/text.ts';
import {
  describeProblem,
  isError,
  type Position,
  type Problem,
  pathText,
} from '../../../shared/files/problem.ts';
import { readScenario } from '../../../shared/scenario/read.ts';
import { type ScenarioSummary, summarise } from '../../../shared/scenario/summary.ts';
import { readInputFile } from '../input-file.ts';
import type { Verb } from '../verb.ts';
import { say } from '../words.ts';

interface WordedProblem extends Partial<Position> {
  severity: Problem['severity'];
  message: string;
  code: string;
  path: string;
}

function worded(problem: Problem, language: Language): WordedProblem {
  const { severity, cause, path, position } = problem;
  const message = describeProblem(problem, language);
  return { severity, message, code: cause.code, path: pathText(path), ...position };
}

function verdict(
  file: string,
  summary: ScenarioSummary | null,
  errors: number,
  language: Language,
): string[] {
  if (!summary) return [say('unplayable', language, { file, errors })];
  const { outdoor: _outdoor, ...counts } = summary;
  return [say('playable', language, { file }), say('summary', language, counts)];
}

export const verb: Verb = {
  operands: ['FILE'],
  does: { en: 'Checks a scenario', fr: 'Vérifie un scénario' },
  async run([file = ''], language) {
    const input = await readInputFile(file);
    const { scenario, problems: found } =
      input instanceof Uint8Array ? readScenario(input, corePack) : { scenario: null, problems: [input] };
    const summary = scenario && summarise(scenario);
    const problems = found.map((problem) => worded(problem, language));
    const lines = [
      ...problems.map(({ severity, message }) => say('problem', language, { file, severity, message })),
      ...verdict(file, summary, found.filter(isError).length, language),
    ];
    return { ok: scenario !== null, details: { problems, summary }, lines };
  },
};
