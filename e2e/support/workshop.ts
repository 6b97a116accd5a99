import { createCanvas } from '@napi-rs/canvas';
import { expect, type Locator, type Page } from '@playwright/test';
import { fileOf } from './files.ts';

export const form = (page: Page): Locator => page.locator('.workshop-form');
export const liveCard = (page: Page): Locator => page.locator('[data-live-card]');

export const saved = (page: Page): Promise<void> =>
  expect(page.locator('[data-screen="workshop"]')).toHaveAttribute('data-saving', 'false');

/** Red on its left half and blue on its right, so that a crop can be told from the whole. */
export function photoFile(): string {
  const canvas = createCanvas(800, 400);
  const brush = canvas.getContext('2d');
  for (const [left, colour] of [
    [0, '#ff0000'],
    [400, '#0000ff'],
  ] as const) {
    brush.fillStyle = colour;
    brush.fillRect(left, 0, 400, 400);
  }
  return fileOf('figure.jpg', canvas.toBuffer('image/jpeg'));
}

/** Chooses that photo as the portrait, and drags it so that only its blue half is kept. */
export async function cropBlueHalf(page: Page): Promise<void> {
  await form(page).locator('[data-portrait-field] input[type="file"]').setInputFiles(photoFile());
  await expect(page.locator('[data-crop]')).toBeEnabled();
  const frame = await page.locator('.crop-frame').boundingBox();
  if (!frame) throw new Error('There is no frame to crop in.');
  await page.mouse.move(frame.x + frame.width - 20, frame.y + 150);
  await page.mouse.down();
  await page.mouse.move(frame.x + 20, frame.y + 150, { steps: 4 });
  await page.mouse.up();
  await page.locator('[data-crop]').click();
}

/** Whether a portrait is blue from its left edge to its right. */
export async function isAllBlue(portrait: Locator): Promise<boolean> {
  await expect(portrait).toBeVisible();
  return portrait.evaluate(async (image: HTMLImageElement) => {
    await image.decode();
    const brush = new OffscreenCanvas(4, 1).getContext('2d');
    brush?.drawImage(image, 0, 0, 4, 1);
    const { data = [] } = brush?.getImageData(0, 0, 4, 1) ?? {};
    return [0, 4, 8, 12].every((pixel) => data[pixel] < 60 && data[pixel + 2] > 200);
  });
}

export async function copyCard(page: Page, shelf: string, id: string): Promise<void> {
  await page.locator(`.workshop-list [data-value="${shelf}"]`).click();
  await page.locator(`[data-card="${id}"]`).click();
  await page.locator('[data-copy]').click();
}
