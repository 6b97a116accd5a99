/** What a program could count on: the JSON types that it saw, and the fields that were always there. */
export interface Shape {
  types: string[];
  fields?: Record<string, Shape>;
  items?: Shape;
}

/** Each message has parameters of its own, and a record's keys are ids that differ from run to run. */
const OPEN_ENDED = /^(params|[0-9a-f-]{36})$/;

const typeOf = (value: unknown): string => (Array.isArray(value) ? 'array' : typeof value);

export function shapeOf(samples: readonly unknown[]): Shape {
  const values = samples.filter((value) => value !== null);
  const shape: Shape = { types: [...new Set(values.map(typeOf))].sort() };
  const objects = values.filter((value) => typeOf(value) === 'object') as Record<string, unknown>[];
  const arrays = values.filter(Array.isArray);
  if (objects[0]) {
    const names = Object.keys(objects[0]).filter(
      (name) => !OPEN_ENDED.test(name) && objects.every((object) => name in object),
    );
    shape.fields = Object.fromEntries(
      names.map((name) => [name, shapeOf(objects.map((each) => each[name]))]),
    );
  }
  if (arrays.length > 0) shape.items = shapeOf(arrays.flat());
  return shape;
}

/** Each place where the value lacks a field, or has another type. An added field breaks nothing. */
export function breaksOf(value: unknown, shape: Shape, path: string): string[] {
  if (value === undefined) return [`${path} is missing`];
  if (value === null || shape.types.length === 0) return [];
  if (!shape.types.includes(typeOf(value))) return [`${path} is ${typeOf(value)}, not ${shape.types}`];
  if (Array.isArray(value)) {
    const items = shape.items ?? { types: [] };
    return [...new Set(value.flatMap((item) => breaksOf(item, items, `${path}[]`)))];
  }
  if (typeof value !== 'object') return [];
  return Object.entries(shape.fields ?? {}).flatMap(([name, field]) =>
    breaksOf((value as Record<string, unknown>)[name], field, `${path}.${name}`),
  );
}

/** `path` is names and indexes with dots between. `*` takes every item of a list, and the empty path the whole value. */
export function valueAt(value: unknown, path: string): unknown {
  if (path === '') return value;
  const [name = '', ...rest] = path.split('.');
  if (name === '*') return (value as unknown[]).map((item) => valueAt(item, rest.join('.')));
  return valueAt((value as Record<string, unknown> | null | undefined)?.[name], rest.join('.'));
}
