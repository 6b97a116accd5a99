import { importCause, importWarning } from '../../../../shared/dungeon/authoring/import/causes.ts';
import { MIN_CELL_PIXELS } from '../../../../shared/dungeon/authoring/import/corrections.ts';
import type { Pixels } from '../../../../shared/dungeon/authoring/import/pixels.ts';
import type { Picture } from '../../../../shared/dungeon/authoring/import/plain-picture.ts';
import type { MapSource, Scenes } from '../../../../shared/dungeon/authoring/import/plan.ts';
import { reject } from '../../../../shared/files/bad-file.ts';
import { type Problem, warningAt } from '../../../../shared/files/problem.ts';
import { decodePicture, newCanvas, shrunk } from '../../../pictures/canvas.ts';
import { hashOf } from '../../../pictures/pictures.ts';
import { checkFileSize } from './read-bundle.ts';

/** Fine enough to show a grid's lines. */
const GUESSING_SIDE = 2048;
/** In squares, at the far edge. A picture that strays no more than this is kept byte for byte. */
const UNSEEN_DRIFT = 0.1;
/** A picture that must be stretched by a greater share is likely another scene's. */
const USUAL_STRETCH = 0.03;

export async function pictureIn(bytes: Uint8Array): Promise<[Picture, Pixels]> {
  const image = await decodePicture(bytes);
  const copy = await shrunk(image, GUESSING_SIDE);
  const { data, width, height } = copy.getContext('2d').getImageData(0, 0, copy.width, copy.height);
  const picture = { hash: hashOf(bytes), bytes, width: image.width, height: image.height };
  return [picture, { data, width, height, scale: width / image.width }];
}

/** One side shrinks, so that the result is within the limits that the picture met. */
async function reshaped({ bytes, width, height }: Picture, aspect: number): Promise<Uint8Array> {
  const canvas = await newCanvas(Math.min(width, height * aspect), Math.min(height, width / aspect));
  const context = canvas.getContext('2d');
  context.imageSmoothingQuality = 'high';
  context.drawImage(await decodePicture(bytes), 0, 0, canvas.width, canvas.height);
  return canvas.encode('webp');
}

/** The scene that is read, over a picture. Foundry stretches it to the scene's shape, and so does this. Throws BadFile. */
export async function sceneOver(scenes: Scenes, bytes: Uint8Array, warnings: Problem[]): Promise<MapSource> {
  checkFileSize(bytes);
  const size = scenes.size();
  const aspect = size.x / size.y;
  const shown = await pictureIn(bytes);
  const [picture] = shown;
  const [width, height] = [Math.ceil(size.x * MIN_CELL_PIXELS), Math.ceil(size.y * MIN_CELL_PIXELS)];
  if (picture.width < width || picture.height < height) reject(importCause('thumbnail', { width, height }));
  const stretch = Math.abs((picture.height * aspect) / picture.width - 1);
  if (stretch * size.y <= UNSEEN_DRIFT) return scenes.read(scenes.index, shown);
  if (stretch > USUAL_STRETCH) warnings.push(warningAt([], importWarning('pictureStretched')));
  return scenes.read(scenes.index, await pictureIn(await reshaped(picture, aspect)));
}
