import type { z } from 'zod';
import type { Phrase } from '../core/text.ts';
import { fileCause } from './causes.ts';
import { decodeText } from './decode.ts';
import { JsonDocument, parseJson } from './json.ts';
import { errorAt, isError, type Problem } from './problem.ts';
import { schemaProblems } from './schema-problems.ts';
import { isRecord, keysAllowedAt } from './schema-walk.ts';

const MAX_MEGABYTES = 16;
export const MAX_FILE_BYTES = MAX_MEGABYTES * 1024 * 1024;
export const MAX_PROBLEMS = 50;

/** A kind of JSON file that people write by hand, with a `formatVersion` at its top. */
export interface FileFormat<Value> {
  /** With its article, to end the sentence "This file is not…". */
  name: Phrase;
  version: number;
  schema: z.ZodType<Value>;
  /** Top-level keys that together give away another of Oubliette's files. */
  foreignKeys?: readonly string[];
  /** What the schema cannot say. It runs only on a value that fits the schema. */
  check(value: Value): Iterable<Problem>;
}

export interface Reading<Value> {
  /** Null when any problem is an error. */
  value: Value | null;
  problems: Problem[];
}

const refusal = (...problems: Problem[]): Reading<never> => ({ value: null, problems });

/** Stops at the limit, so that a file with a million faults is refused as quickly as any other. */
function firstProblems(problems: Iterable<Problem>, document: JsonDocument): Problem[] {
  const kept: Problem[] = [];
  for (const problem of problems) {
    if (kept.length === MAX_PROBLEMS) return [...kept, errorAt([], fileCause('tooManyProblems'))];
    kept.push(problem.position ? problem : document.locate(problem));
  }
  return kept;
}

/** Another program's file, or a later version's, would otherwise get a message for every key. */
function wrongFormat<Value>(value: unknown, format: FileFormat<Value>): Problem | undefined {
  const otherKind = errorAt([], fileCause('otherKind', { kind: format.name }));
  if (!isRecord(value)) return otherKind;
  const isForeign = format.foreignKeys?.every((key) => key in value);
  if (isForeign) return otherKind;
  const found = value.formatVersion;
  if (typeof found === 'number' && found > format.version) {
    return errorAt(['formatVersion'], fileCause('newerFormat', { found, known: format.version }));
  }
  const known = keysAllowedAt(format.schema, value, []);
  const keys = Object.keys(value);
  const isFamiliar = keys.filter((key) => known.includes(key)).length > keys.length / 2;
  return found !== undefined || isFamiliar ? undefined : otherKind;
}

function validate<Value>(document: JsonDocument, format: FileFormat<Value>): Reading<Value> {
  let result: z.ZodSafeParseResult<Value>;
  try {
    result = format.schema.safeParse(document.value);
  } catch (error) {
    // Zod passes its findings as arguments, and some hundred thousand of them overflow the stack.
    if (error instanceof RangeError) return refusal(errorAt([], fileCause('tooManyProblems')));
    throw error;
  }
  if (!result.success) {
    return refusal(
      ...firstProblems(schemaProblems(format.schema, document.value, result.error.issues), document),
    );
  }
  const problems = firstProblems(format.check(result.data), document);
  return { value: problems.some(isError) ? null : result.data, problems };
}

function documentIn(bytes: Uint8Array): JsonDocument | Problem {
  if (bytes.length > MAX_FILE_BYTES) return errorAt([], fileCause('tooLarge', { megabytes: MAX_MEGABYTES }));
  const text = decodeText(bytes);
  return typeof text === 'string' ? parseJson(text) : text;
}

/** To tell one kind of file from another. Empty unless the file is a JSON object. */
export function topKeysOf(bytes: Uint8Array): string[] {
  const document = documentIn(bytes);
  return document instanceof JsonDocument && isRecord(document.value) ? Object.keys(document.value) : [];
}

/** Reads a file however an editor saved it, and gives the place and cause of whatever is wrong. */
export function readJsonFile<Value>(bytes: Uint8Array, format: FileFormat<Value>): Reading<Value> {
  const document = documentIn(bytes);
  if (!(document instanceof JsonDocument)) return refusal(document);
  const mismatch = wrongFormat(document.value, format);
  if (mismatch) return refusal(document.locate(mismatch));
  const duplicates = firstProblems(document.duplicateKeys(), document);
  return duplicates.length > 0 ? refusal(...duplicates) : validate(document, format);
}
