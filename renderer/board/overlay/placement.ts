import { type Box, centreOf, clamp, type Point } from '../geometry.ts';

type Size = Pick<Box, 'width' | 'height'>;

const GAP = 10;
const EDGE = 6;
/** Leaving its anchor for a corner of the board is as bad as covering this many square pixels. */
const CORNER_COST = 20_000;

export function overlap(a: Box, b: Box): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, width) * Math.max(0, height);
}

/** Where a card goes, in screen pixels: beside its anchor, inside the board, and off `keepClear` if it can. */
export function placeBeside(anchor: Box, card: Size, board: Size, keepClear: Box[]): Point {
  const middle = centreOf(anchor);
  const centred = { x: middle.x - card.width / 2, y: middle.y - card.height / 2 };
  const rows = [anchor.y - GAP - card.height, anchor.y + anchor.height + GAP];
  const columns = [anchor.x + anchor.width + GAP, anchor.x - GAP - card.width];
  // An area attack can hem its anchor in on every side.
  const corners = [0, board.height].flatMap((y) => [0, board.width].map((x) => ({ x, y })));
  const beside = [
    ...rows.map((y) => ({ x: centred.x, y })),
    ...columns.map((x) => ({ x, y: centred.y })),
    ...rows.flatMap((y) => columns.map((x) => ({ x, y }))),
  ];
  const candidates = [...beside, ...corners].map(({ x, y }, index) => {
    const box = {
      x: Math.round(clamp(x, EDGE, board.width - card.width - EDGE)),
      y: Math.round(clamp(y, EDGE, board.height - card.height - EDGE)),
      ...card,
    };
    const covered =
      overlap(box, anchor) * 100 + keepClear.reduce((sum, sight) => sum + overlap(box, sight), 0);
    return { box, nuisance: covered + (index < beside.length ? 0 : CORNER_COST) };
  });
  return candidates.reduce((best, each) => (each.nuisance < best.nuisance ? each : best)).box;
}
