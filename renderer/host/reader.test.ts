import { expect, test } from 'vitest';
import { z } from 'zod';
import { viewReader } from './reader.ts';

const things = z.array(z.strictObject({ id: z.int(), cells: z.array(z.int()) }));
const schema = z.strictObject({
  round: z.int(),
  figures: things,
  map: z.strictObject({ tiles: things, doors: things }),
});
const [a, b, c] = [1, 2, 3].map((id) => ({ id, cells: [id] }));

test('a part that has not changed is the very same value, even in a fresh copy or at another place in its list', () => {
  const read = viewReader(schema);
  const first = read({ round: 1, figures: [a, b], map: { tiles: [a], doors: [b] } });
  const sent = { round: 2, figures: [b, c], map: { tiles: [structuredClone(a)], doors: [{ ...b, id: 4 }] } };
  const second = read(sent);
  expect(second).toEqual(sent);
  expect(second.figures[0]).toBe(first.figures[1]);
  expect(second.map.tiles).toBe(first.map.tiles);
  expect(second.map.doors[0].cells).toBe(first.map.doors[0].cells);
  expect(read(structuredClone(sent)).map).toBe(second.map);
});

test('a part that has changed is checked', () => {
  const read = viewReader(schema);
  const view = { round: 1, figures: [a], map: { tiles: [], doors: [] } };
  read(view);
  expect(() => read({ ...view, figures: [a, { id: 'b', cells: [] }] })).toThrow(z.ZodError);
  expect(() => read({ ...view, map: { tiles: [] } })).toThrow(z.ZodError);
});
