import { Container, Sprite, Texture } from 'pixi.js';
import { fade, newBrush } from '../art/brush.ts';
import { themeColour } from '../art/palette.ts';

/** In CSS pixels. */
const DEPTH = 32;
/** The darkness at even distances from the edge. */
const SHADES = [0.6, 0.39, 0.2, 0.07, 0];

function fadingStrip(): Texture {
  const brush = newBrush(1, DEPTH);
  const gradient = brush.createLinearGradient(0, 0, 0, DEPTH);
  for (const [rank, alpha] of SHADES.entries())
    gradient.addColorStop(rank / (SHADES.length - 1), fade(themeColour('void'), alpha));
  brush.fillStyle = gradient;
  brush.fillRect(0, 0, 1, DEPTH);
  return Texture.from(brush.canvas, true);
}

/** Darkens the board's four edges. As a CSS shadow it would be a second layer of the board's size, blended at every frame. */
export class Vignette extends Container {
  private readonly strip = fadingStrip();

  fit(width: number, height: number): void {
    const corners = [
      { x: 0, y: 0 },
      { x: width, y: 0 },
      { x: width, y: height },
      { x: 0, y: height },
    ];
    for (const edge of this.removeChildren()) edge.destroy();
    for (const [side, position] of corners.entries()) {
      const scale = { x: side % 2 === 0 ? width : height, y: 1 };
      this.addChild(new Sprite({ texture: this.strip, position, scale, angle: side * 90 }));
    }
  }
}
