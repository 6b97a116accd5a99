import 'pixi.js/unsafe-eval';
import { autoDetectRenderer, Container, type Renderer, RendererType, Sprite, Texture, Ticker } from 'pixi.js';
import { NUMBER_FONT, type Picture } from '../art/brush.ts';
import { themeColour } from '../art/palette.ts';
import type { Camera } from '../camera/camera.ts';
import { clamp, grow } from '../geometry.ts';
import { overlap } from '../overlay/placement.ts';
import { damageBetween, type Laid } from './damage.ts';
import { isInSight, type Piece } from './piece.ts';
import { resolutionFor } from './resolution.ts';
import { type Painted, Textures } from './textures.ts';
import { Vignette } from './vignette.ts';

const DETAIL_STEP = 4;
const MAX_DETAIL = 192;
/** A sprite's edge may tint this many pixels beyond it. */
const SMOOTHING = 2;

interface Laying {
  piece: Piece;
  painted: Painted;
}

function laidOf({ piece, painted }: Laying): Laid {
  const { at, angle = 0, alpha = 1, scale = 1, stretch = 1 } = piece;
  const [length, breadth] = [Math.abs(painted.width * scale * stretch), Math.abs(painted.height * scale)];
  const [cos, sin] = [Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle))];
  const [width, height] = [length * cos + breadth * sin, length * sin + breadth * cos];
  return {
    look: `${painted.texture.uid} ${at.x} ${at.y} ${angle} ${alpha} ${scale} ${stretch}`,
    box: { x: at.x - width / 2, y: at.y - height / 2, width, height },
  };
}

/** All that touches PixiJS. It draws nothing but sprites, which look the same on WebGL and on canvas. */
export class Stage {
  private readonly world = new Container();
  private readonly vignette = new Vignette();
  private readonly root = new Container({ children: [this.world, this.vignette] });
  private readonly sprites: Sprite[] = [];
  private readonly textures = new Textures();
  private size = '';
  /** What the canvas holds, and the camera that it was drawn for. */
  private last: { outlook: string; layings: Laying[] } | null = null;

  private constructor(private readonly renderer: Renderer) {}

  static async open(): Promise<Stage> {
    // PixiJS would otherwise wake on every frame for its own housekeeping.
    Ticker.system.autoStart = false;
    Ticker.system.stop();
    await document.fonts.load(NUMBER_FONT);
    const renderer = await autoDetectRenderer({
      preference: ['webgl', 'canvas'],
      background: themeColour('void'),
      skipExtensionImports: true,
      // Stretched by a fraction of a pixel to fill its box, the canvas would be resampled at every frame.
      autoDensity: true,
    });
    return new Stage(renderer);
  }

  get canvas(): HTMLCanvasElement {
    return this.renderer.canvas;
  }

  /** Whether the last frame held every picture in sight, sharp or not. */
  get isWhole(): boolean {
    return !this.textures.isMissing;
  }

  /** Returns false if some pictures are not yet sharp, and another frame is needed. */
  draw(pieces: Piece[], camera: Camera, mayRepaint: boolean): boolean {
    const resolution = this.fit(camera.width, camera.height);
    const detail = Math.ceil((camera.goal.zoom * resolution) / DETAIL_STEP - 0.01) * DETAIL_STEP;
    const origin = camera.toScreen({ x: 0, y: 0 });
    const onPixel = (length: number): number => Math.round(length * resolution) / resolution;
    this.world.position.set(onPixel(origin.x), onPixel(origin.y));
    this.world.scale.set(camera.zoom);

    this.textures.beginFrame(clamp(detail, DETAIL_STEP, MAX_DETAIL), mayRepaint);
    const { sight } = camera;
    const layings = pieces
      .filter((piece) => isInSight(piece, sight))
      .flatMap((piece) => this.textures.of(piece).map((painted) => ({ piece, painted })));
    const outlook = `${this.size} ${this.world.x} ${this.world.y} ${camera.zoom}`;
    if (this.last?.outlook === outlook) this.redraw(this.last.layings, layings);
    else this.render(layings);
    this.last = { outlook, layings };
    this.textures.endFrame();
    return !this.textures.isBehind;
  }

  prepare(pictures: Iterable<Picture>): void {
    this.textures.prepare(pictures);
  }

  /** Has every picture painted afresh, as when an icon that was missing has arrived. */
  repaint(): void {
    this.textures.discard();
    this.last = null;
  }

  destroy(): void {
    this.root.destroy({ children: true });
    this.textures.destroy();
    this.renderer.destroy({ removeView: true });
  }

  private fit(width: number, height: number): number {
    const resolution = resolutionFor(width, height, devicePixelRatio);
    const size = `${width} ${height} ${resolution}`;
    if (size !== this.size) {
      this.renderer.resize(width, height, resolution);
      this.vignette.fit(width, height);
    }
    this.size = size;
    return resolution;
  }

  /** With the camera still, a 2D canvas is drawn only where it changes. A graphics card is quicker to draw it all. */
  private redraw(before: Laying[], after: Laying[]): void {
    const laid = after.map(laidOf);
    const damage = damageBetween(before.map(laidOf), laid);
    if (!damage) return;
    const context = this.renderer.type === RendererType.CANVAS && this.canvas.getContext('2d');
    if (!context) {
      this.render(after);
      return;
    }
    const { resolution } = this.renderer;
    const scale = this.world.scale.x * resolution;
    const x = Math.floor(this.world.x * resolution + damage.x * scale) - SMOOTHING;
    const y = Math.floor(this.world.y * resolution + damage.y * scale) - SMOOTHING;
    const spanOf = (length: number): number => Math.ceil(length * scale) + 1 + SMOOTHING * 2;
    const clip = new Path2D();
    clip.rect(x, y, spanOf(damage.width), spanOf(damage.height));
    context.save();
    context.resetTransform();
    context.clip(clip);
    const reach = grow(damage, (SMOOTHING * 2 + 1) / scale);
    this.render(after.filter((_, rank) => laid[rank] && overlap(laid[rank].box, reach) > 0));
    context.restore();
  }

  private render(layings: Laying[]): void {
    while (this.sprites.length < layings.length) {
      this.sprites.push(this.world.addChild(new Sprite({ anchor: 0.5 })));
    }
    for (const [index, sprite] of this.sprites.entries()) {
      const laying = layings[index];
      sprite.visible = Boolean(laying);
      if (!laying) {
        sprite.texture = Texture.EMPTY;
        continue;
      }
      const { at, angle = 0, alpha = 1, scale = 1, stretch = 1 } = laying.piece;
      const { texture, detail } = laying.painted;
      sprite.texture = texture;
      sprite.position.set(at.x, at.y);
      sprite.scale.set((scale * stretch) / detail, scale / detail);
      sprite.rotation = angle;
      sprite.alpha = alpha;
    }
    this.renderer.render(this.root);
  }
}
