import { xOf, yOf } from '../../../shared/grid/cell.ts';
import type { Box } from '../../../shared/import/flood.ts';
import { type LegendEntry, legendOf } from '../../../shared/print/legend.ts';
import { paintMap } from '../../../shared/print/paint-map.ts';
import { grown } from '../../../shared/print/sheet.ts';
import { mapWords } from '../../../shared/print/words.ts';
import { ONE_SQUARE } from '../png.ts';
import type { Subject } from '../subject.ts';
import { MARGIN, type Paper } from './paper.ts';
import { bookletWords as words } from './words.ts';

/** 288 dots to the inch. */
const PIXELS_A_POINT = 4;
const LARGEST_SQUARE = 30;
const LEGEND = { column: 120, row: 15, sign: 12, pixels: 64 };
/** Past this many squares a side, a label on one page is too small to read. */
const LONGEST_ON_A_PAGE = 72;
const PART = { width: 48, height: 64 };
const MOST_PARTS = 16;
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

async function writeMapPage(paper: Paper, subject: Subject, view: Box, title: string): Promise<void> {
  const { studio, sheet, things, background } = subject;
  paper.newPage(view.width > 1.5 * view.height ? 'landscape' : 'portrait');
  paper.heading(title);
  const legend = legendOf(sheet, things);
  const columns = Math.floor(paper.width / LEGEND.column);
  const room = paper.roomLeft - Math.ceil(legend.length / columns) * LEGEND.row - 10;
  const square = Math.min(LARGEST_SQUARE, paper.width / view.width, room / view.height);

  const pixels = Math.ceil(square * PIXELS_A_POINT);
  const canvas = studio.canvas(view.width * pixels, view.height * pixels, '#fff');
  paintMap(
    studio.pen(canvas, view, pixels, undefined, background),
    sheet,
    things,
    sheet.audience === 'overlord',
  );
  const top = paper.pdf.y;
  const left = MARGIN + (paper.width - view.width * square) / 2;
  // The library takes a JPEG as it is, but has to unpack a PNG in JavaScript.
  paper.pdf.image(await canvas.encode('jpeg', JPEG_QUALITY), left, top, { width: view.width * square });
  paper.pdf.y = top + view.height * square + 10;
  await drawLegend(paper, subject, legend, columns);
}

function partsOf({ sheet }: Subject): Box[] {
  const { box, cells } = sheet;
  if (Math.max(box.width, box.height) <= LONGEST_ON_A_PAGE) return [];
  const count = (length: number, most: number): number =>
    Math.min(Math.sqrt(MOST_PARTS), Math.ceil(length / most));
  const [across, down] = [count(box.width, PART.width), count(box.height, PART.height)];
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

/** The whole map on one page. The overlord's follows in larger parts if it is vast. */
export async function writeMaps(paper: Paper, subject: Subject): Promise<void> {
  const isOverlords = subject.sheet.audience === 'overlord';
  const title = paper.t(isOverlords ? mapWords.overlordMap : mapWords.heroesMap);
  await writeMapPage(paper, subject, grown(subject.sheet.box, 1), title);
  const parts = isOverlords ? partsOf(subject) : [];
  for (const [index, part] of parts.entries()) {
    const heading = paper.t(words.mapPart, { title, part: index + 1, parts: parts.length });
    await writeMapPage(paper, subject, grown(part, 1), heading);
  }
}
