import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { corePack } from '../../../../shared/dungeon/model/content/core-pack.ts';
import { hashOf } from '../../../pictures/pictures.ts';
import { imported, importing } from '../import/testing/importing.ts';
import { line } from '../import/testing/maps.ts';
import { exportBundle } from './export.ts';
import { geometryHash } from './uvtt.ts';

const black = createCanvas(120, 80);
black.getContext('2d').fillRect(0, 0, 120, 80);
const picture = black.encodeSync('png');

const PILLAR = line(3, 3, 4, 3, 4, 4, 3, 4, 3, 3);
const CELLAR = {
  resolution: { map_size: { x: 12, y: 8 } },
  line_of_sight: [line(1, 1, 11, 1, 11, 7, 1, 7, 1, 1), line(6, 1, 6, 3), line(6, 4, 6, 7)],
  objects_line_of_sight: [PILLAR],
  portals: [{ bounds: line(6, 3, 6, 4), closed: false }],
  image: picture.toString('base64'),
};

const scenario = await imported(CELLAR);
const bundle = { campaign: null, scenarios: [scenario], pictures: new Map([[hashOf(picture), picture]]) };
const bytes = await exportBundle(bundle, 'uvtt', { pack: corePack, language: 'en', warnings: [] });
const file = JSON.parse(Buffer.from(bytes).toString());

test('an open door goes out as a door and rubble as an object, and both come back as they were', async () => {
  expect(file.portals).toMatchObject([{ bounds: line(6, 3, 6, 4), closed: true }]);
  expect(file.objects_line_of_sight).toEqual([PILLAR]);
  expect(await imported(file)).toEqual(scenario);
  expect((await importing({ ...file, objects_line_of_sight: [] })).codes).toContain('editedElsewhere');
});

test('an export from before objects were written still counts as unchanged', () => {
  const old = { line_of_sight: [line(1, 1, 2, 1)], objects_line_of_sight: [], portals: CELLAR.portals };
  expect(geometryHash(old)).toBe(hashOf(Buffer.from('[[[1,1,2,1]],[[[6,3,6,4],false]]]')));
});

test('a wall shows over a black picture', async () => {
  const image = await loadImage(Buffer.from(file.image, 'base64'));
  const context = createCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  const pixels = file.resolution.pixels_per_grid;
  const redAt = (x: number): number => context.getImageData(x * pixels, 2.5 * pixels, 1, 1).data[0];
  expect([5.5, 5.9, 6, 6.1].map((x) => redAt(x) > 128)).toEqual([false, true, false, true]);
});
