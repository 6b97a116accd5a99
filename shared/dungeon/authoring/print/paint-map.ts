import { type Cell, xOf, yOf } from '../../../grid/cell.ts';
import { DIRECTION_OF, type Heading } from '../../model/scenario/vocabulary.ts';
import { type Box, best, boundsOf } from '../import/flood.ts';
import { paintGround } from './ground.ts';
import { COLOURS, drawIcon, drawText, fill, isInView, type Pen, stroke, traceDisc } from './pen.ts';
import { keyLabels, type Sheet } from './sheet.ts';
import type { Thing } from './things.ts';
import { paintWalls } from './walls.ts';

function drawArrow(pen: Pen, { x, y, width, height }: Box, heading: Heading, colour: string): void {
  const { context } = pen;
  const [dx, dy] = DIRECTION_OF[heading];
  const [baseX, baseY] = [x + (width * (1 + dx)) / 2, y + (height * (1 + dy)) / 2];
  context.beginPath();
  context.moveTo(baseX + dx * 0.3, baseY + dy * 0.3);
  context.lineTo(baseX + dy * 0.25, baseY + dx * 0.25);
  context.lineTo(baseX - dy * 0.25, baseY - dx * 0.25);
  fill(pen, colour);
}

const badgeWidth = (text: string): number => 0.16 + 0.17 * text.length;

function drawBadge(pen: Pen, text: string, x: number, y: number): void {
  const width = badgeWidth(text);
  pen.context.beginPath();
  pen.context.roundRect(x - width, y - 0.36, width, 0.36, 0.12);
  fill(pen, '#fff');
  stroke(pen, COLOURS.ink, 0.025);
  drawText(pen, text, x - width / 2, y - 0.18, 0.36, COLOURS.ink);
}

export function drawThing(pen: Pen, thing: Thing): void {
  const { context } = pen;
  const { group, icon, colour, badge, heading } = thing;
  const box = boundsOf(thing.cells);
  const { x, y, width, height } = box;
  const side = Math.min(width, height);
  const isToken = group === 'monster' || group === 'figure';
  context.beginPath();
  context.roundRect(x + 0.07, y + 0.07, width - 0.14, height - 0.14, isToken ? side / 2 - 0.07 : 0.12);
  fill(pen, isToken ? colour : 'rgba(255,252,244,0.85)');
  if (group === 'hazard') context.setLineDash([0.13, 0.08]);
  stroke(pen, thing.isBoss ? '#e0b23c' : colour, thing.isBoss ? 0.12 : 0.045);
  context.setLineDash([]);
  drawIcon(
    pen,
    icon,
    x + width / 2,
    y + height / 2,
    side * (isToken ? 0.62 : 0.68),
    isToken ? '#fff7e6' : colour,
  );
  if (heading) drawArrow(pen, box, heading, colour);
  if (badge) drawBadge(pen, badge, x + width + 0.04, y + height + 0.04);
}

/** Each label goes on the free square nearest the middle of its tile. */
function paintLabels(pen: Pen, { layout, tiles }: Sheet, things: readonly Thing[]): void {
  const taken = new Set(things.flatMap(({ cells }) => cells));
  const labels = keyLabels(layout);
  for (const tile of tiles) {
    const { x, y, width, height } = boundsOf(tile.cells);
    const offCentre = (cell: Cell): number =>
      Math.hypot(xOf(cell) + 0.5 - x - width / 2, yOf(cell) + 0.5 - y - height / 2) +
      (taken.has(cell) ? 99 : 0);
    const cell = best(tile.cells, (each) => -offCentre(each));
    if (cell === undefined || !isInView(pen, cell)) continue;
    const label = labels.get(tile) ?? '';
    traceDisc(pen, xOf(cell) + 0.5, yOf(cell) + 0.5, 0.46);
    fill(pen, '#fff');
    stroke(pen, tile.spec.secret ? COLOURS.secret : COLOURS.ink, 0.07);
    drawText(
      pen,
      label,
      xOf(cell) + 0.5,
      yOf(cell) + 0.5,
      [0.8, 0.62][label.length - 1] ?? 0.44,
      COLOURS.ink,
    );
  }
}

/** The booklet's events call them by these names. */
function paintRegions(pen: Pen, { scenario, layout }: Sheet): void {
  for (const { id, at, to } of scenario.regions) {
    const { x, y, width, height } = boundsOf([layout.cellOf(at), layout.cellOf(to)]);
    pen.context.beginPath();
    pen.context.rect(x + 0.12, y + 0.12, width - 0.24, height - 0.24);
    pen.context.setLineDash([0.1, 0.1]);
    stroke(pen, COLOURS.mechanism, 0.06);
    pen.context.setLineDash([]);
    drawBadge(pen, id, x + (width + badgeWidth(id)) / 2, y + 0.3);
  }
}

/** Paints over whatever the canvas holds, and leaves the rock as it is. */
export function paintMap(pen: Pen, sheet: Sheet, things: readonly Thing[], isKeyed: boolean): void {
  paintGround(pen, sheet);
  paintWalls(pen, sheet);
  for (const thing of things) {
    if (thing.cells.some((cell) => isInView(pen, cell))) drawThing(pen, thing);
  }
  if (!isKeyed) return;
  paintRegions(pen, sheet);
  paintLabels(pen, sheet, things);
}
