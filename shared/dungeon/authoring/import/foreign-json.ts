import { type ParseError, parse } from 'jsonc-parser';
import type { z } from 'zod';
import { BadFile, reject } from '../../../files/bad-file.ts';
import { fileCause } from '../../../files/causes.ts';
import { positionIn } from '../../../files/decode.ts';
import { JsonDocument, MAX_DEPTH, parseJson } from '../../../files/json.ts';
import { errorAt, excerpt, type Problem } from '../../../files/problem.ts';
import { schemaProblems } from '../../../files/schema-problems.ts';
import { isRecord } from '../../../files/schema-walk.ts';
import { nearestName, withAdvice } from '../../../files/suggest.ts';
import { importCause } from './causes.ts';

// Other tools' maps hold millions of numbers, or a whole picture in one string. The reader of our own files
// keeps the place of every value, so here it is only asked to word a syntax error.

const MAX_MAP_VALUES = 5_000_000;
const MOST_PROBLEMS = 10;

function endOfString(text: string, from: number): number {
  for (let quote = text.indexOf('"', from); quote !== -1; quote = text.indexOf('"', quote + 1)) {
    let backslashes = 0;
    while (text[quote - backslashes - 1] === '\\') backslashes++;
    if (backslashes % 2 === 0) return quote + 1;
  }
  return text.length;
}

/** Rejects what is past the limits before it is parsed, and gives the number of brackets left open. */
function measure(text: string): number {
  const marks = /["[\]{},]|\/\/.*|\/\*/g;
  let depth = 0;
  let values = 0;
  for (let mark = marks.exec(text)?.[0]; mark; mark = marks.exec(text)?.[0]) {
    if (mark === '"') marks.lastIndex = endOfString(text, marks.lastIndex);
    else if (mark === '/*') marks.lastIndex = text.indexOf('*/', marks.lastIndex) + 1 || text.length;
    else if (mark === '[' || mark === '{') depth++;
    else if (mark === ']' || mark === '}') depth--;
    if (depth > MAX_DEPTH) reject(fileCause('tooDeep', { limit: MAX_DEPTH }));
    if (++values > MAX_MAP_VALUES) reject(fileCause('tooManyValues', { limit: MAX_MAP_VALUES }));
  }
  return depth;
}

function syntaxProblem(text: string, offset: number, openBrackets: number): Problem {
  const problem = parseJson(text);
  if (!(problem instanceof JsonDocument) && problem.position) return problem;
  const cause = openBrackets > 0 ? fileCause('cutOff') : importCause('badJson');
  return { ...errorAt([], cause), position: positionIn(text, offset) };
}

export function parseForeignJson(text: string): unknown {
  const openBrackets = measure(text);
  try {
    return JSON.parse(text);
  } catch {
    // The slower parser allows comments and trailing commas.
    const errors: ParseError[] = [];
    const value: unknown = parse(text, errors, { allowTrailingComma: true });
    if (errors[0]) throw new BadFile([syntaxProblem(text, errors[0].offset, openBrackets)]);
    return value;
  }
}

/** Other tools add keys as they please, so one is only a mistake if it is close to a key that is absent. */
function misspeltKeys(value: unknown, known: readonly string[]): Problem[] {
  const keys = isRecord(value) ? Object.keys(value).slice(0, 100) : [];
  const absent = known.filter((key) => !keys.includes(key));
  return keys
    .filter((key) => !known.includes(key) && nearestName(key, absent) !== undefined)
    .map((key) => errorAt([key], withAdvice(fileCause('unknownKey', { name: excerpt(key) }), key, absent)));
}

/** `watched` are the keys whose misspellings are looked for. */
export function fitted<Schema extends z.ZodObject>(
  schema: Schema,
  value: unknown,
  watched = Object.keys(schema.shape),
): z.infer<Schema> {
  const problems = misspeltKeys(value, watched);
  if (problems.length > 0) throw new BadFile(problems);
  try {
    const { data, error } = schema.safeParse(value);
    if (!error) return data;
    throw new BadFile([...schemaProblems(schema, value, error.issues.slice(0, MOST_PROBLEMS))]);
  } catch (error) {
    // Zod passes its findings as arguments, and some hundred thousand of them overflow the stack.
    if (error instanceof RangeError) reject(fileCause('tooManyProblems'));
    throw error;
  }
}
