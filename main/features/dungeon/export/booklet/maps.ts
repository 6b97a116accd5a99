import type { Box } from '../../../../../shared/dungeon/authoring/import/flood.ts';
import { type LegendEntry, legendOf } from '../../../../../shared/dungeon/authoring/print/legend.ts';
import { paintMap } from '../../../../../shared/dungeon/authoring/print/paint-map.ts';
import { grown } from '../../../../../shared/dungeon/authoring/print/sheet.ts';
import { mapWords } from '../../../../../shared/dungeon/authoring/print/words.ts';
import { xOf, yOf } from '../../../../../shared/grid/cell.ts';
import { withProgress } from '../../../../jobs/progress.ts';
import { ONE_SQUARE } from '../png.ts';
import type { Subject } from '../subject.ts';
import { ACCENT, MARGIN, type Paper } from './paper.ts';
import { bookletWords as words } from './words.ts';

/** 288 dots to the inch. */
const PIXELS_A_POINT = 4;
const LARGEST_SQUARE = 30;
const LEGEND = { column: 120, row: 15, sign: 12, pixels: 64 };
/** In points. On a smaller square, a label cannot be read. */
const SMALLEST_SQUARE = 9;
/** In squares: what an upright page holds at 4 mm a square, above its legend. */
const PART = { width: 40, height: 52 };
/** Only a map of over 320 × 416 squares has smaller squares for it. */
const MOST_PARTS_A_SIDE = 8;
const JPEG_QUALITY = 88;

async function drawLegend(
  paper: Paper,
  { studio }: Subject,
  legend: LegendEntry[],
  columns: number,
): Promise<void> {
  const top = paper.pdf.y;
  for (const [index, { name, draw }] of legend.entries()) {
    const x = MARGIN + (index % columns) * (paper.width / columns);
    const y = top + Math.floor(index / columns) * LEGEND.row;
    const sign = studio.canvas(LEGEND.pixels * 1.1, LEGEND.pixels * 1.1, '#fff');
    draw(studio.pen(sign, ONE_SQUARE, LEGEND.pixels));
    paper.pdf.image(await sign.encode('png'), x, y, { width: LEGEND.sign * 1.1 });
    paper.label(paper.text(name), x + LEGEND.sign + 4, y + 1, paper.width / columns - LEGEND.sign - 8, {
      size: 8.5,
    });
  }
}

/** Frames and numbers each part on the whole map, so that its page can be found. */
function drawPartFrames(paper: Paper, frames: readonly Box[]): void {
  for (const [index, { x, y, width, height }] of frames.entries()) {
    paper.pdf.rect(x, y, width, height).lineWidth(0.8).stroke(ACCENT);
    paper.pdf.rect(x, y, 18, 15).fill(ACCENT);
    paper.label(String(index + 1), x, y + 1, 18, { font: 'bold', colour: '#fff', align: 'center' });
  }
}

/** With `mayCut`, gives the parts that must follow if the squares come out too small. */
async function writeMapPage(
  paper: Paper,
  subject: Subject,
  view: Box,
  title: string,
  mayCut: boolean,
): Promise<Box[]> {
  const { studio, sheet, things, background } = subject;
  paper.newPage(view.width > 1.5 * view.height ? 'landscape' : 'portrait');
  paper.heading(title);
  const legend = legendOf(sheet, things);
  const columns = Math.floor(paper.width / LEGEND.column);
  const room = paper.roomLeft - Math.ceil(legend.length / columns) * LEGEND.row - 10;
  const square = Math.min(LARGEST_SQUARE, paper.width / view.width, room / view.height);

  const parts = mayCut && square < SMALLEST_SQUARE ? partsOf(subject) : [];

  const pixels = Math.ceil(square * PIXELS_A_POINT);
  const canvas = studio.canvas(view.width * pixels, view.height * pixels, '#fff');
  paintMap(
    studio.pen(canvas, view, pixels, undefined, background),
    sheet,
    things,
    sheet.audience === 'overlord' && parts.length === 0,
  );
  const top = paper.pdf.y;
  const left = MARGIN + (paper.width - view.width * square) / 2;
  // The library takes a JPEG as it is, but has to unpack a PNG in JavaScript.
  paper.pdf.image(await canvas.encode('jpeg', JPEG_QUALITY), left, top, { width: view.width * square });
  const frames = parts.map(({ x, y, width, height }) => ({
    x: left + (x - view.x) * square,
    y: top + (y - view.y) * square,
    width: width * square,
    height: height * square,
  }));
  drawPartFrames(paper, frames);
  paper.pdf.y = top + view.height * square + 10;
  await drawLegend(paper, subject, legend, columns);
  return parts;
}

function partsOf({ sheet }: Subject): Box[] {
  const { box, cells } = sheet;
  const count = (length: number, most: number): number =>
    Math.min(MOST_PARTS_A_SIDE, Math.ceil(length / most));
  const [across, down] = [count(box.width, PART.width), count(box.height, PART.height)];
  if (across * down === 1) return [];
  const [width, height] = [Math.ceil(box.width / across), Math.ceil(box.height / down)];
  const used = [...cells].map(
    (cell) => Math.floor((yOf(cell) - box.y) / height) * across + Math.floor((xOf(cell) - box.x) / width),
  );
  return [...new Set(used)]
    .sort((a, b) => a - b)
    .map((part) => ({
      x: box.x + (part % across) * width,
      y: box.y + Math.floor(part / across) * height,
      width,
      height,
    }));
}

/** The whole map on one page. A vast one follows in parts, which overlap by a square. */
export async function writeMaps(paper: Paper, subject: Subject): Promise<void> {
  const isOverlords = subject.sheet.audience === 'overlord';
  const title = paper.t(isOverlords ? mapWords.overlordMap : mapWords.heroesMap);
  const parts = await writeMapPage(paper, subject, grown(subject.sheet.box, 1), title, true);
  for (const [index, part] of withProgress([...parts.entries()])) {
    const heading = paper.t(words.mapPart, { title, part: index + 1, parts: parts.length });
    await writeMapPage(paper, subject, grown(part, 1), heading, false);
  }
}
