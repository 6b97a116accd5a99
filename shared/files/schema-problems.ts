import type { z } from 'zod';
import { colourSchema, iconSchema } from '../core/names.ts';
import { fileCause } from './causes.ts';
import { type Cause, errorAt, excerpt, type Path, type Problem, pathText } from './problem.ts';
import { keysAllowedAt, tagsAllowedAt, valueAt } from './schema-walk.ts';
import { nearestName, withAdvice } from './suggest.ts';

type Issue = z.core.$ZodIssue;

const pathOf = (issue: Issue): Path => issue.path.filter((step) => typeof step !== 'symbol');
const asWritten = (value: unknown): string => excerpt(JSON.stringify(value) ?? '');

/** Zod's names for what a reader of the file sees as one kind of value. */
const PLAIN_TYPES: Record<string, string> = { tuple: 'array', record: 'object' };

/** The keys under which a file gives abilities their ranks. */
const RANK_TABLES = ['abilities', 'gives', 'offHand'];

function formatCause(pattern: string | undefined, value: unknown): Cause {
  const found = excerpt(String(value));
  const comesFrom = (schema: z.ZodString): boolean =>
    schema.safeParse('?').error?.issues.some((issue) => 'pattern' in issue && issue.pattern === pattern) ??
    false;
  if (comesFrom(colourSchema)) return fileCause('badColour', { found });
  return fileCause(comesFrom(iconSchema) ? 'badIcon' : 'badId', { found });
}

function unknownValue(value: unknown, known: string[]): Cause {
  const name = typeof value === 'string' ? value : asWritten(value);
  return withAdvice(fileCause('unknownValue', { name: excerpt(name) }), name, known);
}

function valueCause(issue: Issue, value: unknown): Cause {
  const found = asWritten(value);
  switch (issue.code) {
    case 'invalid_type':
      return fileCause('wrongType', { expected: PLAIN_TYPES[issue.expected] ?? issue.expected, found });
    case 'invalid_value': {
      const [only] = issue.values;
      if (typeof only === typeof value) return unknownValue(value, issue.values.map(String));
      return fileCause('wrongType', { expected: typeof only, found });
    }
    case 'too_small':
      return fileCause('tooSmall', { origin: issue.origin, limit: Number(issue.minimum) });
    case 'too_big':
      return fileCause('tooBig', { origin: issue.origin, limit: Number(issue.maximum) });
    case 'invalid_format':
      return formatCause(issue.pattern, value);
    case 'invalid_union':
      return fileCause(RANK_TABLES.includes(String(issue.path.at(-2))) ? 'badRank' : 'invalid', { found });
    case 'custom':
      return fileCause(issue.params?.problem === 'emptyText' ? 'emptyText' : 'invalid', { found });
    default:
      return fileCause('invalid', { found });
  }
}

/** Words zod's findings for the author of the file. */
export function* schemaProblems(
  schema: z.ZodType,
  root: unknown,
  issues: readonly Issue[],
): Generator<Problem> {
  /** Paths whose fault follows from a misspelt key, and is not worth a second message. */
  const explained = new Set<string>();

  function unknownKey(parent: Path, key: string): Problem {
    const known = keysAllowedAt(schema, root, parent);
    if (known.length === 0)
      return errorAt([...parent, key], fileCause('badId', { found: excerpt(key) }), 'key');
    const meant = nearestName(key, known);
    if (meant !== undefined) explained.add(pathText([...parent, meant]));
    explained.add(pathText(parent));
    const cause = withAdvice(fileCause('unknownKey', { name: excerpt(key) }), key, known);
    return errorAt([...parent, key], cause, 'key');
  }

  for (const issue of issues) {
    const path = pathOf(issue);
    if (issue.code === 'invalid_key') yield unknownKey(path.slice(0, -1), String(path.at(-1)));
    if (issue.code !== 'unrecognized_keys') continue;
    for (const key of issue.keys) yield unknownKey(path, key);
  }

  for (const issue of issues) {
    if (issue.code === 'invalid_key' || issue.code === 'unrecognized_keys') continue;
    const path = pathOf(issue);
    const parent = path.slice(0, -1);
    const value = valueAt(root, path);
    if ((value === undefined || issue.code === 'custom') && explained.has(pathText(path))) continue;
    const tags = issue.code === 'invalid_union' ? tagsAllowedAt(schema, root, parent) : [];
    if (value === undefined) yield errorAt(parent, fileCause('missingKey', { name: String(path.at(-1)) }));
    else yield errorAt(path, tags.length > 0 ? unknownValue(value, tags) : valueCause(issue, value));
  }
}
