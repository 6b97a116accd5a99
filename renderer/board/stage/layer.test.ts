import { expect, test } from 'vitest';
import { Layer } from './layer.ts';

const picture = { key: 'token', width: 1, height: 1, paint() {} };
const row = Array.from({ length: 100 }, (_, x) => ({ picture, at: { x, y: 0 } }));

test('a layer gives every piece in sight as the camera pans and zooms out, and leaves the far ones', () => {
  const layer = new Layer(row);
  for (let x = 0; x < 90; x += 3) {
    const given = layer.around({ x, y: -5, width: 10, height: 10 });
    expect(given).toEqual(expect.arrayContaining(row.slice(x, x + 11)));
    expect(given.length).toBeLessThan(30);
  }
  expect(layer.around({ x: 0, y: -5, width: 100, height: 10 })).toEqual(row);
});
