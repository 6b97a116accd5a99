import { cellsBeside, type Edge, endsOf, isHorizontal } from '../../../grid/edge.ts';
import type { DoorKind } from '../../model/scenario/vocabulary.ts';
import { runsOf } from '../import/segments.ts';
import {
  COLOURS,
  drawIcon,
  drawText,
  fill,
  isInView,
  type Pen,
  stroke,
  traceDisc,
  traceLine,
} from './pen.ts';
import type { Sheet } from './sheet.ts';

const WALL = 0.14;
/** Ink is lost on a dark picture, so there a wall has a pale rim: this many squares wide, and at least a pixel. */
const RIM = 0.06;

function strokeEdges(pen: Pen, edges: readonly Edge[], colour: string, width: number): void {
  pen.context.beginPath();
  for (const run of runsOf(edges.filter((edge) => isInView(pen, edge >> 1)))) {
    const [{ x1, y1 }, { x2, y2 }] = [endsOf(run[0] ?? 0), endsOf(run.at(-1) ?? 0)];
    traceLine(pen, x1, y1, x2, y2);
  }
  stroke(pen, colour, Math.max(width, 1 / pen.pixels));
}

/** Along the x axis, from the origin. A locked door has its key's colour. */
export function drawDoor(pen: Pen, kind: DoorKind, length: number, colour: string = COLOURS.floor): void {
  const { context } = pen;
  if (kind === 'secret') {
    traceDisc(pen, 0.5, 0, 0.33);
    fill(pen, COLOURS.secret);
    return;
  }
  context.beginPath();
  traceLine(pen, 0, 0, 0.1, 0);
  traceLine(pen, length - 0.1, 0, length, 0);
  stroke(pen, COLOURS.ink, WALL);
  if (kind === 'door') {
    context.beginPath();
    context.rect(0.16, -0.14, length - 0.32, 0.28);
    fill(pen, colour);
    stroke(pen, COLOURS.ink, 0.06);
    return;
  }
  for (let bar = 0.3; bar < length - 0.2; bar += 0.2) {
    traceDisc(pen, bar, 0, 0.075);
    fill(pen, colour === COLOURS.floor ? COLOURS.ink : colour);
  }
}

/** A key's colour may be that of wood, and is lost in black and white. */
function drawLock(pen: Pen, x: number, y: number, colour: string): void {
  traceDisc(pen, x, y, 0.3);
  fill(pen, COLOURS.floor);
  stroke(pen, colour, 0.06);
  drawIcon(pen, 'padlock', x, y, 0.42, COLOURS.ink);
}

export function paintWalls(pen: Pen, sheet: Sheet): void {
  const { context } = pen;
  const { scenario, layout, audience } = sheet;
  if (audience === 'overlord') {
    const borders = sheet.tiles.flatMap(({ exits }) => exits.map(({ edge }) => edge));
    context.setLineDash([0.2, 0.13]);
    strokeEdges(
      pen,
      borders.filter((edge) => !layout.doorAt(edge)),
      'rgba(70,52,30,0.6)',
      0.045,
    );
    context.setLineDash([]);
  }
  context.lineCap = 'square';
  if (pen.background && scenario.background) {
    const rimmed = [...sheet.walls, ...sheet.doors.flatMap(({ edges }) => edges)];
    strokeEdges(pen, rimmed, COLOURS.floor, WALL + 2 * Math.max(RIM, 1 / pen.pixels));
  }
  strokeEdges(pen, sheet.walls, COLOURS.ink, WALL);
  context.lineCap = 'butt';

  for (const { spec, edges } of sheet.doors) {
    const [first] = edges;
    if (first === undefined || !edges.flatMap(cellsBeside).some((cell) => isInView(pen, cell))) continue;
    const { x1, y1, x2, y2 } = endsOf(first);
    const key = audience === 'overlord' ? scenario.keys.find(({ id }) => id === spec.key) : undefined;
    context.save();
    context.translate(x1, y1);
    if (!isHorizontal(first)) context.rotate(Math.PI / 2);
    drawDoor(pen, spec.kind, edges.length, key?.colour);
    context.restore();
    if (spec.kind === 'secret') drawText(pen, 'S', (x1 + x2) / 2, (y1 + y2) / 2, 0.62, '#fff');
    if (!key) continue;
    const end = endsOf(edges.at(-1) ?? first);
    const share = spec.kind === 'secret' ? 1 : 0.5;
    drawLock(pen, x1 + (end.x2 - x1) * share, y1 + (end.y2 - y1) * share, key.colour);
  }
}
