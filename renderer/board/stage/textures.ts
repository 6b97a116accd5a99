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
  lastFrame: number;
}

const KEPT_PIXELS = 8_000_000;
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
      return ready ? this.seen(ready) : this.paintedHere(each);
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
    let pixels = 0;
    for (const [rank, [key, entry]] of unseen.entries()) {
      pixels += pixelsOf(entry);
      if (pixels <= KEPT_PIXELS && rank < KEPT_TEXTURES) continue;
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

  private keep({ key }: Picture, canvas: HTMLCanvasElement, detail: number): Painted {
    const earlier = this.painted.get(key);
    if (earlier) this.replaced.push(earlier.texture);
    const size = { width: canvas.width / detail, height: canvas.height / detail };
    const entry = { texture: textureOf(canvas), detail, ...size, lastFrame: this.frame };
    this.painted.set(key, entry);
    this.hasPainted = true;
    return entry;
  }

  private async paintWanted(): Promise<void> {
    this.isPreparing = true;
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
