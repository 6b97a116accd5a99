import icons from 'virtual:icons';
import type { Canvas, Image } from '@napi-rs/canvas';
import type { Box } from '../../../../shared/dungeon/authoring/import/flood.ts';
import { MAP_FONT, type Pen } from '../../../../shared/dungeon/authoring/print/pen.ts';
import { canvasLibrary } from '../../../pictures/canvas.ts';
import { fontBytes } from '../../../pictures/fonts.ts';

export const TITLE_FONT = 'Cinzel';

type CanvasLibrary = Awaited<ReturnType<typeof canvasLibrary>>;

/** An author may name an icon that is not bundled, and gets a stand-in. */
export function iconOutlines(name: string): string[] {
  return icons[Object.hasOwn(icons, name) ? name : 'perspective-dice-six-faces-random'] ?? [];
}

/** The native canvas, with the fonts and icons that maps are drawn with. */
export class Studio {
  private static opened: Promise<Studio> | undefined;
  private readonly pathsByIcon = new Map<string, Path2D[]>();

  private constructor(private readonly library: CanvasLibrary) {
    library.GlobalFonts.register(fontBytes('bold'), MAP_FONT);
    library.GlobalFonts.register(fontBytes('title'), TITLE_FONT);
  }

  static open(): Promise<Studio> {
    Studio.opened ??= canvasLibrary().then((library) => new Studio(library));
    return Studio.opened;
  }

  canvas(width: number, height: number, colour?: string): Canvas {
    const canvas = this.library.createCanvas(Math.ceil(width), Math.ceil(height));
    const context = canvas.getContext('2d');
    context.fillStyle = colour ?? 'transparent';
    context.fillRect(0, 0, canvas.width, canvas.height);
    return canvas;
  }

  /** Draws with the corner of the view at that pixel. The native types differ from the page's in name only. */
  pen(canvas: Canvas, view: Box, pixels: number, at = { x: 0, y: 0 }, background: Image | null = null): Pen {
    const context = canvas.getContext('2d');
    context.setTransform(pixels, 0, 0, pixels, at.x - view.x * pixels, at.y - view.y * pixels);
    context.imageSmoothingQuality = 'high';
    return {
      context: context as unknown as CanvasRenderingContext2D,
      view,
      pixels,
      background: background as unknown as CanvasImageSource | null,
      backgroundSize: background ?? { width: 0, height: 0 },
      iconPaths: (name) => this.iconPaths(name),
    };
  }

  private iconPaths(name: string): Path2D[] {
    const paths =
      this.pathsByIcon.get(name) ??
      iconOutlines(name).map((outline) => new this.library.Path2D(outline) as unknown as Path2D);
    this.pathsByIcon.set(name, paths);
    return paths;
  }
}
