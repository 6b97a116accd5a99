import type { Language } from '../../shared/core/text.ts';
import { readPack } from '../../shared/dungeon/authoring/packs/read.ts';
import type { ScenarioSummary } from '../../shared/dungeon/authoring/scenario/summary.ts';
import { corePack } from '../../shared/dungeon/model/content/core-pack.ts';
import type { Pack } from '../../shared/dungeon/model/content/schema.ts';
import { BadFile, inEntry } from '../../shared/files/bad-file.ts';
import { describeProblem, type Position, type Problem, pathText } from '../../shared/files/problem.ts';
import { readInputFile } from './input-file.ts';
import type { Given } from './verb.ts';
import { say } from './words.ts';

export interface WordedProblem extends Partial<Position> {
  severity: Problem['severity'];
  message: string;
  code: string;
  path: string;
}

/** Throws BadFile. */
export async function inputBytes(path: string): Promise<Uint8Array> {
  const input = await readInputFile(path);
  if (input instanceof Uint8Array) return input;
  throw new BadFile([input]);
}

/** The content that comes with the game, under any pack named by `--pack`. Throws BadFile. */
export async function packFor({ pack: path }: Given): Promise<Pack> {
  if (typeof path !== 'string') return corePack;
  const input = await readInputFile(path);
  const { pack, problems } =
    input instanceof Uint8Array ? readPack(input, corePack) : { pack: null, problems: [input] };
  if (!pack) throw new BadFile(problems.map((problem) => inEntry(path, problem)));
  return pack;
}

/** A file's problems, for a program and for a person. */
export function reportOn(
  file: string,
  found: Problem[],
  language: Language,
): { problems: WordedProblem[]; lines: string[] } {
  const problems = found.map((problem) => {
    const { severity, cause, path, position } = problem;
    return {
      severity,
      message: describeProblem(problem, language),
      code: cause.code,
      path: pathText(path),
      ...position,
    };
  });
  return {
    problems,
    lines: problems.map(({ severity, message }) => say('problem', language, { file, severity, message })),
  };
}

export function summaryLine({ outdoor: _outdoor, ...counts }: ScenarioSummary, language: Language): string {
  return say('summary', language, counts);
}
