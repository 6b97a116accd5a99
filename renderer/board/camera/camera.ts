import { smooth } from '../art/noise.ts';
import { type Box, centreOf, clamp, mix, type Point } from '../geometry.ts';

/** The point at the middle of the board, and CSS pixels to a cell. */
export interface Shot extends Point {
  zoom: number;
}

const MIN_ZOOM = 8;
const MAX_ZOOM = 160;
const GLIDE_MS = 320;
/** However far one pans, this many CSS pixels of the map stay on screen. */
const KEPT_IN_VIEW = 80;

export class Camera {
  width = 1;
  height = 1;
  bounds: Box = { x: 0, y: 0, width: 1, height: 1 };
  /** A map that is being imported may be larger than any board, and must still fit. */
  leastZoom = MIN_ZOOM;
  /** Once the player has chosen a zoom, following the action only pans. */
  isZoomChosen = false;
  /** It keeps close to the action, and no longer tries to show the whole map. */
  isCloseUp = false;
  private shot: Shot = { x: 0, y: 0, zoom: 48 };
  private glide: { from: Shot; to: Shot; elapsed: number } | null = null;
  private readonly listeners = new Set<() => void>();

  get zoom(): number {
    return this.shot.zoom;
  }

  /** Where it is, or will be once it stops gliding. */
  get goal(): Shot {
    return this.glide?.to ?? this.shot;
  }

  get isGliding(): boolean {
    return this.glide !== null;
  }

  get sight(): Box {
    const { x, y } = this.toMap({ x: 0, y: 0 });
    return { x, y, width: this.width / this.zoom, height: this.height / this.zoom };
  }

  /** What will be in sight once it stops gliding. */
  get comingSight(): Box {
    const { x, y, zoom } = this.goal;
    const [width, height] = [this.width / zoom, this.height / zoom];
    return { x: x - width / 2, y: y - height / 2, width, height };
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  toScreen({ x, y }: Point): Point {
    const { shot } = this;
    return { x: (x - shot.x) * shot.zoom + this.width / 2, y: (y - shot.y) * shot.zoom + this.height / 2 };
  }

  toMap({ x, y }: Point): Point {
    const { shot } = this;
    return { x: (x - this.width / 2) / shot.zoom + shot.x, y: (y - this.height / 2) / shot.zoom + shot.y };
  }

  resize(width: number, height: number): void {
    this.width = Math.max(1, width);
    this.height = Math.max(1, height);
    this.notify();
  }

  moveTo(shot: Shot, gliding = false): void {
    const to = this.withinReach(shot);
    const { goal } = this;
    const isSameGoal = to.x === goal.x && to.y === goal.y && to.zoom === goal.zoom;
    if (isSameGoal && (gliding || !this.glide)) return;
    this.glide = gliding ? { from: this.shot, to, elapsed: 0 } : null;
    if (!gliding) this.shot = to;
    this.notify();
  }

  /** Looks further right and down by so many CSS pixels. */
  pan(dx: number, dy: number): void {
    const { x, y, zoom } = this.shot;
    this.moveTo({ x: x + dx / zoom, y: y + dy / zoom, zoom });
  }

  /** Keeps the same point of the map under `onScreen`. */
  zoomBy(factor: number, onScreen: Point = { x: this.width / 2, y: this.height / 2 }): void {
    const zoom = clamp(this.zoom * factor, this.leastZoom, MAX_ZOOM);
    const pivot = this.toMap(onScreen);
    const share = this.zoom / zoom;
    this.isZoomChosen = true;
    this.moveTo({ x: mix(pivot.x, this.shot.x, share), y: mix(pivot.y, this.shot.y, share), zoom });
  }

  advance(milliseconds: number): void {
    if (!this.glide) return;
    this.glide.elapsed += milliseconds;
    const { from, to, elapsed } = this.glide;
    if (elapsed >= GLIDE_MS) {
      this.moveTo(to);
      return;
    }
    const share = smooth(elapsed / GLIDE_MS);
    this.shot = {
      x: mix(from.x, to.x, share),
      y: mix(from.y, to.y, share),
      zoom: mix(from.zoom, to.zoom, share),
    };
    this.notify();
  }

  private withinReach(shot: Shot): Shot {
    const zoom = clamp(shot.zoom, this.leastZoom, MAX_ZOOM);
    const middle = centreOf(this.bounds);
    const reachX = this.bounds.width / 2 + Math.max(0, this.width / 2 - KEPT_IN_VIEW) / zoom;
    const reachY = this.bounds.height / 2 + Math.max(0, this.height / 2 - KEPT_IN_VIEW) / zoom;
    return {
      x: clamp(shot.x, middle.x - reachX, middle.x + reachX),
      y: clamp(shot.y, middle.y - reachY, middle.y + reachY),
      zoom,
    };
  }

  private notify(): void {
    for (const listener of this.listeners) listener();
  }
}
