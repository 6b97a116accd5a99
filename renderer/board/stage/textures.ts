import { CanvasSource, Texture } from 'pixi.js';
import { canvasOf, newBrush, type Picture } from '../art/brush.ts';
import type { Piece } from './piece.ts';

export interface Painted {
  texture: Texture;
  /** Pixels to a cell. */
  detail: number;
  /** In cells. */
  width: number;
  height: number;
  pace: 'slow' | 'quick';
  lastFrame: number;
}

/** What may be kept out of sight. The ground round the camera is slow to paint again, and the rest is quick. */
const KEPT_PIXELS = { slow: 7_000_000, quick: 500_000 };
const KEPT_TEXTURES = 600;
const MAX_SIDE = 2048;
const REPAINT_BUDGET_MS = 40;

/** A large map seen whole comes in over several frames, and the window answers between them. */
const FIRST_PAINT_BUDGET_MS = 400;

const pixelsOf = ({ texture }: Painted): number => texture.width * texture.height;

const textureOf = (canvas: HTMLCanvasElement): Texture =>
  new Texture({ source: new CanvasSource({ resource: canvas, resolution: 1 }) });

function free(texture: Texture): void {
  const canvas: HTMLCanvasElement = texture.source.resource;
  texture.destroy(true);
  // Its pixels would otherwise stay until the next full collection.
  canvas.width = 0;
}

/** Paints each picture when it is first seen, and again, a few at a time, once the zoom has changed. */
export class Textures {
  /** True when the last frame made do with a picture painted for another zoom. */
  isBehind = false;
  /** True when the last frame left a picture out. */
  isMissing = false;
  private readonly painted = new Map<string, Painted>();
  private replaced: Texture[] = [];
  private wanted: Iterator<Picture> | null = null;
  private isPreparing = false;
  private hasWorkerFailed = false;
  private hasPainted = false;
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
    this.isMissing = false;
  }

  /** What to lay for a piece, from the bottom up. Nothing, if its picture must wait for another frame. */
  of({ picture, standIn }: Piece): Painted[] {
    if (!standIn || this.hasWorkerFailed) return this.paintedHere(picture);
    const entry = this.painted.get(picture.key);
    this.isBehind ||= entry?.detail !== this.detailFor(picture);
    if (entry) return [this.seen(entry)];
    return standIn(({ key }) => this.painted.has(key)).flatMap((each) => {
      const ready = this.painted.get(each.key);
      if (!ready) return this.paintedHere(each);
      // Ground that has been superseded is seldom wanted again.
      ready.pace = 'quick';
      return this.seen(ready);
    });
  }

  /** Has each of these that is not ready painted on another thread, one at a time. A later call replaces the list. */
  prepare(pictures: Iterable<Picture>): void {
    this.wanted = pictures[Symbol.iterator]();
    // A worker that fails is not asked again. Each picture is then painted as it comes into sight.
    if (this.isPreparing) return;
    this.paintWanted().catch((error: unknown) => {
      console.warn(error);
      this.hasWorkerFailed = true;
    });
  }

  /** Frees what has gone longest unseen, down to the budget. */
  endFrame(): void {
    for (const texture of this.replaced) free(texture);
    this.replaced = [];
    if (!this.hasPainted) return;
    this.hasPainted = false;
    const unseen = [...this.painted].filter(([, entry]) => entry.lastFrame < this.frame);
    unseen.sort(([, a], [, b]) => b.lastFrame - a.lastFrame);
    const pixels = { slow: 0, quick: 0 };
    for (const [rank, [key, entry]] of unseen.entries()) {
      pixels[entry.pace] += pixelsOf(entry);
      if (pixels[entry.pace] <= KEPT_PIXELS[entry.pace] && rank < KEPT_TEXTURES) continue;
      free(entry.texture);
      this.painted.delete(key);
    }
  }

  /** Sprites still hold these textures, so they are freed only after the next frame. */
  discard(): void {
    for (const { texture } of this.painted.values()) this.replaced.push(texture);
    this.painted.clear();
  }

  destroy(): void {
    this.wanted = null;
    this.discard();
    this.endFrame();
  }

  private paintedHere(picture: Picture): Painted[] {
    const detail = this.detailFor(picture);
    let entry = this.painted.get(picture.key);
    if (!entry && picture.canWait && performance.now() > this.paintUntil) {
      this.isBehind = true;
      this.isMissing = true;
      return [];
    }
    if (!entry || (entry.detail !== detail && performance.now() < this.repaintUntil)) {
      entry = this.keep(picture, canvasOf(picture, detail), detail);
    }
    this.isBehind ||= entry.detail !== detail;
    return [this.seen(entry)];
  }

  private seen(entry: Painted): Painted {
    entry.lastFrame = this.frame;
    return entry;
  }

  private detailFor(picture: Picture): number {
    const largest = MAX_SIDE / Math.max(picture.width, picture.height);
    return Math.min(this.detail, picture.maxDetail ?? Infinity, largest);
  }

  private keep({ key, canWait }: Picture, canvas: HTMLCanvasElement, detail: number): Painted {
    const earlier = this.painted.get(key);
    if (earlier) this.replaced.push(earlier.texture);
    const size = { width: canvas.width / detail, height: canvas.height / detail };
    const pace = canWait ? 'slow' : 'quick';
    const entry: Painted = { texture: textureOf(canvas), detail, ...size, pace, lastFrame: this.frame };
    this.painted.set(key, entry);
    this.hasPainted = true;
    return entry;
  }

  private async paintWanted(): Promise<void> {
    this.isPreparing = true;
    // Working out what is wanted takes time, which the frame that asked for it should not wait for.
    await new Promise((resolve) => setTimeout(resolve));
    for (let next = this.wanted?.next(); next && !next.done; next = this.wanted?.next()) {
      const picture = next.value;
      const detail = this.detailFor(picture);
      const isReady = (): boolean => this.painted.get(picture.key)?.detail === detail;
      if (!picture.paintAway || isReady()) continue;
      const bitmap = await picture.paintAway(detail);
      if (this.wanted && !isReady() && detail === this.detailFor(picture)) {
        const brush = newBrush(bitmap.width, bitmap.height);
        brush.drawImage(bitmap, 0, 0);
        this.keep(picture, brush.canvas, detail);
      }
      bitmap.close();
    }
    this.isPreparing = false;
  }
}
