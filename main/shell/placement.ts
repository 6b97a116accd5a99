import { z } from 'zod';

const length = z.int().positive();
const areaSchema = z.object({ x: z.int(), y: z.int(), width: length, height: length });
export type Area = z.infer<typeof areaSchema>;
export type Size = Pick<Area, 'width' | 'height'>;

export const placementSchema = z.object({ bounds: areaSchema, maximised: z.boolean() });
export type Placement = z.infer<typeof placementSchema>;

const FIRST_SIZE: Size = { width: 1440, height: 900 };

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

export function sizeWithin({ width, height }: Size, area: Size): Size {
  return { width: Math.min(width, area.width), height: Math.min(height, area.height) };
}

/** The remembered bounds moved and shrunk into a display's work area, or the middle of it at first. */
export function boundsWithin(remembered: Area | undefined, area: Area): Area {
  const { width, height } = sizeWithin(remembered ?? FIRST_SIZE, area);
  const x = remembered?.x ?? area.x + Math.round((area.width - width) / 2);
  const y = remembered?.y ?? area.y + Math.round((area.height - height) / 2);
  return {
    x: clamp(x, area.x, area.x + area.width - width),
    y: clamp(y, area.y, area.y + area.height - height),
    width,
    height,
  };
}
