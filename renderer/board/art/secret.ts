import type { Box } from '../geometry.ts';
import { type Brush, black, fade, fill, isolated, type Picture, segment, slab, stroke } from './brush.ts';
import { themeColour } from './palette.ts';

/** The one style for all that the heroes have not found: hatching inside a dashed border. */
export function hatch(brush: Brush, shape: Path2D, bounds: Box, alpha: number): void {
  const secret = themeColour('secret');
  isolated(brush, () => {
    brush.clip(shape);
    fill(brush, shape, fade(secret, alpha * 0.45));
    const stripes = new Path2D();
    for (let offset = -bounds.height; offset < bounds.width; offset += 0.25) {
      const x = bounds.x + offset;
      stripes.addPath(segment(x, bounds.y + bounds.height, x + bounds.height, bounds.y));
    }
    stroke(brush, stripes, fade(secret, alpha), 0.035);
  });
}

export function dashedBorder(brush: Brush, shape: Path2D): void {
  isolated(brush, () => {
    stroke(brush, shape, black(0.45), 0.075);
    brush.setLineDash([0.13, 0.12]);
    stroke(brush, shape, themeColour('secret'), 0.05);
  });
}

export function secretFrame(width: number, height: number): Picture {
  return {
    key: `secret ${width} ${height}`,
    width: width + 0.2,
    height: height + 0.2,
    paint(brush) {
      const bounds = { x: -width / 2, y: -height / 2, width, height };
      const shape = slab(bounds.x + 0.03, bounds.y + 0.03, width - 0.06, height - 0.06, 0.12);
      hatch(brush, shape, bounds, 0.5);
      dashedBorder(brush, shape);
    },
  };
}
