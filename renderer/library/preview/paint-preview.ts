import type { Box } from '../../../shared/dungeon/authoring/import/flood.ts';
import { paintMap } from '../../../shared/dungeon/authoring/print/paint-map.ts';
import {
  COLOURS,
  fill,
  type Pen,
  stroke,
  traceCells,
  traceDisc,
  traceLine,
} from '../../../shared/dungeon/authoring/print/pen.ts';
import { type Sheet, sheetOf } from '../../../shared/dungeon/authoring/print/sheet.ts';
import { type Thing, thingsOn } from '../../../shared/dungeon/authoring/print/things.ts';
import type { Pack } from '../../../shared/dungeon/model/content/schema.ts';
import { endsOf } from '../../../shared/grid/edge.ts';
import type { Preview } from '../../../shared/routes/library.ts';
import { iconPaths } from '../../ui/icon-paths.ts';

/** A preview, made ready to be painted many times. */
export interface PreviewPainting {
  preview: Preview;
  /** Squares of the scenario to a square of the file. */
  scale: number;
  drawn: { sheet: Sheet; things: Thing[] } | null;
}

const LEFT_OUT = 'rgba(214,64,52,0.5)';
const DOUBT = '#ff9d1c';
const LEAST_GRID_PIXELS = 6;

export function paintingOf(preview: Preview, pack: Pack, showsStock: boolean): PreviewPainting {
  const { scenario, plan } = preview;
  if (!scenario || !plan) return { preview, scale: 1, drawn: null };
  const sheet = sheetOf(scenario, 'overlord');
  const things = thingsOn(sheet, pack).filter(
    ({ group, icon }) => showsStock || group === 'way' || group === 'figure' || icon === 'key',
  );
  return { preview, scale: scenario.floor.length / plan.height, drawn: { sheet, things } };
}

const pathsByIcon = new Map<string, Path2D[]>();

function pathsOf(icon: string): Path2D[] {
  const paths = pathsByIcon.get(icon) ?? iconPaths(icon).map((outline) => new Path2D(outline));
  pathsByIcon.set(icon, paths);
  return paths;
}

/** The whole picture, dimmed, so that what was not taken for floor can be seen and painted back. */
function paintBackdrop(pen: Pen, { plan, picture }: Preview): void {
  if (!plan) return;
  const { context, background } = pen;
  const { width, height, grid } = plan;
  if (background && grid && picture) {
    const [x, y] = grid.origin.map((offset) => -offset / grid.cellPixels);
    context.globalAlpha = 0.4;
    context.drawImage(
      background,
      x ?? 0,
      y ?? 0,
      picture.width / grid.cellPixels,
      picture.height / grid.cellPixels,
    );
    context.globalAlpha = 1;
  } else {
    context.fillStyle = COLOURS.paper;
    context.fillRect(-1, -1, width + 2, height + 2);
  }
}

function paintGrid(pen: Pen, { width, height }: NonNullable<Preview['plan']>, colour: string): void {
  if (pen.pixels < LEAST_GRID_PIXELS) return;
  pen.context.beginPath();
  for (let x = 0; x <= width; x++) traceLine(pen, x, 0, x, height);
  for (let y = 0; y <= height; y++) traceLine(pen, 0, y, width, y);
  stroke(pen, colour, 1 / pen.pixels);
}

/** `view` is in the file's squares, and fills the canvas. */
export function paintPreview(
  canvas: HTMLCanvasElement,
  painting: PreviewPainting,
  view: Box,
  background: ImageBitmap | null,
): void {
  const { preview, scale, drawn } = painting;
  const context = canvas.getContext('2d');
  if (!context || !preview.plan) return;
  const backgroundSize = preview.picture ?? { width: 0, height: 0 };

  /** For squares that many times smaller than the file's, counted from that one of them. */
  const penFor = (factor: number, [left, top]: readonly [number, number]): Pen => {
    const pixels = canvas.width / view.width / factor;
    const [x, y] = [view.x * factor - left, view.y * factor - top];
    context.setTransform(pixels, 0, 0, pixels, -x * pixels, -y * pixels);
    const scaled = { x, y, width: view.width * factor, height: view.height * factor };
    return { context, view: scaled, pixels, background, backgroundSize, iconPaths: pathsOf };
  };

  context.reset();
  const ground = penFor(1, [0, 0]);
  paintBackdrop(ground, preview);
  traceCells(ground, preview.plan.floor);
  fill(ground, 'rgba(255,255,255,0.6)');
  if (!background) paintGrid(ground, preview.plan, 'rgba(70,52,30,0.08)');

  const leftOut = penFor(scale, [0, 0]);
  traceCells(leftOut, preview.leftOut);
  fill(leftOut, LEFT_OUT);
  if (drawn)
    paintMap(penFor(scale, drawn.sheet.scenario.start[0] ?? [0, 0]), drawn.sheet, drawn.things, false);

  const marks = penFor(1, [0, 0]);
  if (background)
    paintGrid(marks, preview.plan, preview.format === 'picture' ? '#19d3ff' : 'rgba(255,255,255,0.14)');
  for (const { x1, y1, x2, y2 } of preview.plan.doubts.map(endsOf)) {
    traceDisc(marks, (x1 + x2) / 2, (y1 + y2) / 2, 0.5);
    stroke(marks, DOUBT, 0.09);
  }
}
