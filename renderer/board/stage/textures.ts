import { CanvasSource, Texture } from 'pixi.js';
import { newBrush, type Picture } from '../art/brush.ts';

export interface Painted {
  texture: Texture;
  /** Pixels to a cell. */
  detail: number;
  lastFrame: number;
}

const KEPT_PIXELS = 16_000_000;
const KEPT_TEXTURES = 600;
const MAX_SIDE = 2048;
const REPAINT_BUDGET_MS = 40;

/** A large map seen whole comes in over several frames, and the window answers between them. */
const FIRST_PAINT_BUDGET_MS = 400;

const pixelsOf = ({ texture }: Painted): number => texture.width * texture.height;

function paint(picture: Picture, detail: number): Texture {
  // Even sides put the picture's centre between pixels, where it stays sharp.
  const halfWidth = Math.ceil((picture.width * detail) / 2);
  const halfHeight = Math.ceil((picture.height * detail) / 2);
  const brush = newBrush(halfWidth * 2, halfHeight * 2);
  brush.setTransform(detail, 0, 0, detail, halfWidth, halfHeight);
  picture.paint(brush);
  return new Texture({ source: new CanvasSource({ resource: brush.canvas, resolution: 1 }) });
}

/** Paints each picture when it is first seen, and again, a few at a time, once the zoom has changed. */
export class Textures {
  /** True when the last frame made do with a picture painted for another zoom. */
  isBehind = false;
  private readonly painted = new Map<string, Painted>();
  private replaced: Texture[] = [];
  private frame = 0;
  private detail = 1;
  private repaintUntil = 0;
  private paintUntil = 0;

  beginFrame(detail: number, mayRepaint: boolean): void {
    this.frame++;
    this.detail = detail;
    this.repaintUntil = mayRepaint ? performance.now() + REPAINT_BUDGET_MS : 0;
    this.paintUntil = performance.now() + FIRST_PAINT_BUDGET_MS;
    this.isBehind = false;
  }

  /** Null if the picture must wait for another frame. */
  of(picture: Picture): Painted | null {
    const largest = MAX_SIDE / Math.max(picture.width, picture.height);
    const detail = Math.min(this.detail, picture.maxDetail ?? Infinity, largest);
    let entry = this.painted.get(picture.key);
    if (!entry && picture.canWait && performance.now() > this.paintUntil) {
      this.isBehind = true;
      return null;
    }
    if (!entry || (entry.detail !== detail && performance.now() < this.repaintUntil)) {
      if (entry) this.replaced.push(entry.texture);
      entry = { texture: paint(picture, detail), detail, lastFrame: 0 };
      this.painted.set(picture.key, entry);
    }
    this.isBehind ||= entry.detail !== detail;
    entry.lastFrame = this.frame;
    return entry;
  }

  /** Frees what has gone longest unseen, down to the budget. */
  endFrame(): void {
    for (const texture of this.replaced) texture.destroy(true);
    this.replaced = [];
    const unseen = [...this.painted].filter(([, entry]) => entry.lastFrame < this.frame);
    unseen.sort(([, a], [, b]) => b.lastFrame - a.lastFrame);
    let pixels = 0;
    for (const [rank, [key, entry]] of unseen.entries()) {
      pixels += pixelsOf(entry);
      if (pixels <= KEPT_PIXELS && rank < KEPT_TEXTURES) continue;
      entry.texture.destroy(true);
      this.painted.delete(key);
    }
  }

  /** Sprites still hold these textures, so they are freed only after the next frame. */
  discard(): void {
    for (const { texture } of this.painted.values()) this.replaced.push(texture);
    this.painted.clear();
  }

  destroy(): void {
    this.discard();
    this.endFrame();
  }
}
