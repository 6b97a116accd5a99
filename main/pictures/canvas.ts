import type { Canvas, Image } from '@napi-rs/canvas';
import { reject } from '../../shared/files/bad-file.ts';
import { bundleCause } from '../../shared/files/bundle-causes.ts';
import { asBuffer, readPictureHeader } from './header.ts';

/** The native module takes a moment to load, and most runs never draw. */
export const canvasLibrary = (): Promise<typeof import('@napi-rs/canvas')> => import('@napi-rs/canvas');

export async function newCanvas(width: number, height: number): Promise<Canvas> {
  const { createCanvas } = await canvasLibrary();
  return createCanvas(Math.max(1, Math.round(width)), Math.max(1, Math.round(height)));
}

export async function decodePicture(bytes: Uint8Array): Promise<Image> {
  // Besides the limits, this keeps the library from taking the bytes for SVG, which can name other files.
  readPictureHeader(bytes);
  const { loadImage } = await canvasLibrary();
  return loadImage(asBuffer(bytes)).catch(() => reject(bundleCause('pictureDamaged')));
}

/** A copy whose longer side is at most that many pixels. */
export async function shrunk(picture: Image | Canvas, side: number): Promise<Canvas> {
  const scale = Math.min(1, side / Math.max(picture.width, picture.height));
  const canvas = await newCanvas(picture.width * scale, picture.height * scale);
  const context = canvas.getContext('2d');
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas;
}
