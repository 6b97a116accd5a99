import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { picture } from '../features/dungeon/import/testing/maps.ts';
import { PictureFiles } from '../store/picture-files.ts';
import { openStore } from '../store/store.ts';
import { closedAfterTest, scratchPath } from '../testing/scratch.ts';
import { readPictureHeader } from './header.ts';
import { Pictures } from './pictures.ts';

function openPictures() {
  const { database } = closedAfterTest(openStore(scratchPath()));
  return { database, pictures: new Pictures(new PictureFiles(database)) };
}

/** Four squares by two: an L of green ones that may be seen, and the rest in the secret colour. */
function background(side: number, secret: string): Buffer {
  const canvas = createCanvas(Math.round(side * 4), Math.round(side * 2));
  const context = canvas.getContext('2d');
  context.fillStyle = secret;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.fillStyle = '#0f0';
  context.fillRect(Math.round(side), 0, Math.round(2 * side) - Math.round(side), canvas.height);
  context.fillRect(
    Math.round(side),
    Math.round(side),
    Math.round(3 * side) - Math.round(side),
    canvas.height,
  );
  return canvas.toBuffer('image/png');
}

test.each(['png', 'jpeg', 'webp'])('the header of a %s gives its size', (kind) => {
  expect(readPictureHeader(picture(10, [3, 1], kind))).toMatchObject({ width: 133, height: 91 });
});

test('a picture is stored once, under its hash', () => {
  const { database, pictures } = openPictures();
  expect(pictures.put(picture())).toBe(pictures.put(picture()));
  expect(database.prepare('SELECT count(*) FROM pictures').pluck().get()).toBe(1);
});

test.each([
  [20, 40],
  [33.3, 67],
  [400, 320],
])(
  'a cut of squares of %d pixels is %d wide, and the same whatever lies in the others',
  async (side, width) => {
    const { pictures } = openPictures();
    const corners = [
      [side, 0],
      [side, side],
      [2 * side, side],
    ];
    const cutOf = (secret) =>
      pictures.cut({ hash: pictures.put(background(side, secret)), squares: { side, corners } });
    const png = await cutOf('#f00');
    expect(Buffer.compare(png, await cutOf('#00f'))).toBe(0);

    const image = await loadImage(png);
    const context = createCanvas(2, 2).getContext('2d');
    context.imageSmoothingEnabled = false;
    context.drawImage(image, 0, 0, 2, 2);
    const [green, clear] = [
      [0, 255, 0, 255],
      [0, 0, 0, 0],
    ];
    expect(image.width).toBe(width);
    expect([...context.getImageData(0, 0, 2, 2).data]).toEqual([green, clear, green, green].flat());
  },
);

test('squares far off the picture give a blank of bounded size, and an absent picture gives null', async () => {
  const { pictures } = openPictures();
  const squares = {
    side: 4096,
    corners: [
      [-1e6, 0],
      [1e6, 1e5],
    ],
  };
  expect((await loadImage(await pictures.cut({ hash: pictures.put(picture()), squares }))).width).toBe(4096);
  expect(await pictures.cut({ hash: 'a'.repeat(64), squares })).toBeNull();
});
