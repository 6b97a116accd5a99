import 'pixi.js/unsafe-eval';
import { autoDetectRenderer, Container, type Renderer, Sprite, Texture, Ticker } from 'pixi.js';
import { NUMBER_FONT, type Picture } from '../art/brush.ts';
import { themeColour } from '../art/palette.ts';
import type { Camera } from '../camera/camera.ts';
import { clamp } from '../geometry.ts';
import { isInSight, type Piece } from './piece.ts';
import { resolutionFor } from './resolution.ts';
import { Textures } from './textures.ts';

const DETAIL_STEP = 4;
const MAX_DETAIL = 192;

/** All that touches PixiJS. It draws nothing but sprites, which look the same on WebGL and on canvas. */
export class Stage {
  private readonly world = new Container();
  private readonly root = new Container({ children: [this.world] });
  private readonly sprites: Sprite[] = [];
  private readonly textures = new Textures();
  private size = '';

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
    this.lay(pieces.filter((piece) => isInSight(piece, sight)));
    this.renderer.render(this.root);
    this.textures.endFrame();
    return !this.textures.isBehind;
  }

  prepare(pictures: Iterable<Picture>): void {
    this.textures.prepare(pictures);
  }

  /** Has every picture painted afresh, as when an icon that was missing has arrived. */
  repaint(): void {
    this.textures.discard();
  }

  destroy(): void {
    this.root.destroy({ children: true });
    this.textures.destroy();
    this.renderer.destroy({ removeView: true });
  }

  private fit(width: number, height: number): number {
    const resolution = resolutionFor(width, height, devicePixelRatio);
    const size = `${width} ${height} ${resolution}`;
    if (size !== this.size) this.renderer.resize(width, height, resolution);
    this.size = size;
    return resolution;
  }

  private lay(pieces: Piece[]): void {
    while (this.sprites.length < pieces.length) {
      this.sprites.push(this.world.addChild(new Sprite({ anchor: 0.5 })));
    }
    for (const [index, sprite] of this.sprites.entries()) {
      const piece = pieces[index];
      const painted = piece && this.textures.of(piece.picture);
      sprite.visible = Boolean(painted);
      if (!piece || !painted) {
        sprite.texture = Texture.EMPTY;
        continue;
      }
      const { at, angle = 0, alpha = 1, scale = 1, stretch = 1 } = piece;
      const { texture, detail } = painted;
      sprite.texture = texture;
      sprite.position.set(at.x, at.y);
      sprite.scale.set((scale * stretch) / detail, scale / detail);
      sprite.rotation = angle;
      sprite.alpha = alpha;
    }
  }
}
