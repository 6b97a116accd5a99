import { z } from 'zod';
import { type Scenario, tileSchema } from '../../model/scenario/schema.ts';
import { MAX_SIDE } from '../../model/scenario/vocabulary.ts';
import { unfinishedScenarioSchema } from './draft.ts';
import { tileKeysOf } from './plan.ts';
import { addedBy, spliced, splicesBetween } from './splices.ts';
import { entriesIn, PLACED_LISTS } from './things.ts';

const DRAFT_CHANGE_VERSION = 1;
const LAYERS = ['floor', 'terrain'] as const;

const { shape } = unfinishedScenarioSchema;
type Field = keyof typeof shape;
/** A draft keeps its id, and its tiles have a part of their own in a change. */
const FIELDS = (Object.keys(shape) as Field[]).filter((name) => name !== 'id' && name !== 'tiles');

const count = z.int().min(0);
const splicesOf = <Entry extends z.ZodType>(entry: Entry) =>
  z.array(z.strictObject({ at: count, removed: count, added: z.array(entry) }));

/** What one stroke did to a draft. It is stored. A draft that fits its schema still does after any such change. */
export const draftChangeSchema = z.strictObject({
  version: z.literal(DRAFT_CHANGE_VERSION),
  /** Each is replaced whole, or is dropped if it has no value. */
  fields: z.array(
    z
      .strictObject({ name: z.enum(FIELDS), value: z.unknown().optional() })
      .refine(({ name, value }) => shape[name].safeParse(value).success),
  ),
  layers: z.array(
    z.strictObject({
      name: z.enum(LAYERS),
      length: count.max(MAX_SIDE),
      rows: z.array(z.tuple([count, shape.floor.element])),
    }),
  ),
  lists: z.array(
    z
      .strictObject({ name: z.enum(PLACED_LISTS), splices: splicesOf(z.unknown()) })
      .refine(({ name, splices }) => shape[name].safeParse(addedBy(splices)).success),
  ),
  tiles: z
    .strictObject({ keys: splicesOf(z.string()), specs: z.array(z.tuple([z.string(), tileSchema])) })
    .refine(({ keys, specs }) => {
      const given = new Set(specs.map(([key]) => key));
      return addedBy(keys).every((key) => given.has(key));
    }),
});
export type DraftChange = z.infer<typeof draftChangeSchema>;

function layerChange(name: 'floor' | 'terrain', before: Scenario, after: Scenario): DraftChange['layers'] {
  const [had, has] = [before[name], after[name]];
  const rows = has.flatMap((row, y): [number, string][] => (row === had[y] ? [] : [[y, row]]));
  return rows.length === 0 && had.length === has.length ? [] : [{ name, length: has.length, rows }];
}

function tilesChange({ tiles: had }: Scenario, { tiles: has }: Scenario): DraftChange['tiles'] {
  if (had === has) return { keys: [], specs: [] };
  const keys = splicesBetween(tileKeysOf(had), tileKeysOf(has));
  const changed = new Set([...addedBy(keys), ...tileKeysOf(has).filter((key) => has[key] !== had[key])]);
  return {
    keys,
    specs: [...changed]
      .flatMap((key) => (has[key] ? [[key, has[key]] as const] : []))
      .map(([key, spec]) => [key, spec]),
  };
}

/** It is small as long as the two share, as the very same values, all that the stroke left alone. */
export function changeBetween(before: Scenario, after: Scenario): DraftChange {
  const lists = PLACED_LISTS.filter((name) => before[name] && after[name]);
  const inParts: readonly Field[] = [...LAYERS, ...lists];
  return {
    version: DRAFT_CHANGE_VERSION,
    fields: FIELDS.filter((name) => !inParts.includes(name) && before[name] !== after[name]).map((name) => ({
      name,
      value: after[name],
    })),
    layers: LAYERS.flatMap((name) => layerChange(name, before, after)),
    lists: lists
      .map((name) => ({ name, splices: splicesBetween(entriesIn(before, name), entriesIn(after, name)) }))
      .filter(({ splices }) => splices.length > 0),
    tiles: tilesChange(before, after),
  };
}

/** How many rows, entries and tiles it carries. */
export function sizeOfChange({ layers, lists, tiles }: DraftChange): number {
  const parts = [
    ...layers.map(({ rows }) => rows),
    ...lists.map(({ splices }) => addedBy(splices)),
    tiles.specs,
  ];
  return parts.reduce((sum, { length }) => sum + length, 0);
}

export function withChanges(scenario: Scenario, changes: readonly DraftChange[]): Scenario {
  const result = { ...scenario };
  const specs = new Map(Object.entries(scenario.tiles));
  let keys = [...specs.keys()];
  for (const { fields, layers, lists, tiles } of changes) {
    for (const { name, value } of fields) {
      if (value === undefined) delete result[name];
      else Object.assign(result, { [name]: value });
    }
    for (const { name, length, rows } of layers) {
      const [changed, had] = [new Map(rows), result[name] ?? []];
      result[name] = Array.from({ length }, (_, y) => changed.get(y) ?? had[y] ?? '');
    }
    for (const { name, splices } of lists)
      Object.assign(result, { [name]: spliced<unknown>(entriesIn(result, name), splices) });
    if (tiles.keys.length > 0) keys = spliced(keys, tiles.keys);
    for (const [key, spec] of tiles.specs) specs.set(key, spec);
  }
  return {
    ...result,
    tiles: Object.fromEntries(keys.map((key) => [key, specs.get(key)])) as Scenario['tiles'],
  };
}
