import fc from 'fast-check';

/** OUBLIETTE_FUZZ=N runs N times as many cases, on a seed of that number. */
const EFFORT = Number(process.env.OUBLIETTE_FUZZ ?? 1);

export const runs = (count: number) => ({ seed: EFFORT, numRuns: count * EFFORT, endOnFailure: true });

const ODD_VALUES = [
  0,
  -1,
  1,
  3,
  99,
  0.5,
  2 ** 31,
  1e308,
  '',
  'a',
  '{',
  '__proto__',
  'constructor',
  true,
  null,
  [],
  {},
  [[]],
];

type Path = string[];

function pathsIn(value: unknown, path: Path = []): Path[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) => [[...path, key], ...pathsIn(child, [...path, key])]);
}

const valueAt = (document, path: Path) => path.reduce((value, key) => value?.[key], document);

/** Every field is as likely as any other, however long the lists that hold it. */
function fieldsIn(document: object): Path[][] {
  const fields = new Map<string, Path[]>();
  for (const path of pathsIn(document)) {
    const field = path.join('/').replaceAll(/\d+/g, '');
    if (!fields.has(field)) fields.set(field, []);
    fields.get(field)?.push(path);
  }
  return [...fields.values()];
}

export interface Mutation {
  path: Path;
  change: 'remove' | 'repeat' | { value: unknown };
}

/** One or two faults in a JSON document: a value lost, repeated, made odd, or taken from its like elsewhere. */
export function mutationsOf(document: object): fc.Arbitrary<Mutation[]> {
  const fields = fieldsIn(document);
  const mutation = fc.nat(fields.length - 1).chain((field) => {
    const path = fc.nat(fields[field].length - 1).map((index) => fields[field][index]);
    const value = fc.oneof(
      fc.constantFrom(...ODD_VALUES),
      path.map((other) => valueAt(document, other)),
    );
    const change = fc.oneof(fc.constantFrom('remove', 'repeat'), {
      weight: 3,
      arbitrary: fc.record({ value }),
    });
    return fc.record({ path, change });
  });
  return fc.noBias(fc.array(mutation, { minLength: 1, maxLength: 2 }));
}

/** Changes the document in place, and gives it back. */
export function mutate<Document>(document: Document, mutations: Mutation[]): Document {
  for (const { path, change } of mutations) {
    const [parent, key] = [valueAt(document, path.slice(0, -1)), path.at(-1)];
    if (typeof parent !== 'object' || parent === null) continue;
    if (typeof change === 'object') parent[key] = structuredClone(change.value);
    else if (!Array.isArray(parent)) delete parent[key];
    else if (change === 'remove') parent.splice(Number(key), 1);
    else parent.push(structuredClone(parent[key]));
  }
  return document;
}
