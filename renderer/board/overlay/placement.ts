import { type Box, centreOf, clamp, type Point } from '../geometry.ts';

type Size = Pick<Box, 'width' | 'height'>;

const GAP = 10;
const EDGE = 6;

function overlap(a: Box, b: Box): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, width) * Math.max(0, height);
}

/** Where a card goes, in screen pixels: beside its anchor, inside the board, and off `keepClear` if it can. */
export function placeBeside(anchor: Box, card: Size, board: Size, keepClear: Box): Point {
  const middle = centreOf(anchor);
  const centred = { x: middle.x - card.width / 2, y: middle.y - card.height / 2 };
  const candidates = [
    { x: centred.x, y: anchor.y - GAP - card.height },
    { x: centred.x, y: anchor.y + anchor.height + GAP },
    { x: anchor.x + anchor.width + GAP, y: centred.y },
    { x: anchor.x - GAP - card.width, y: centred.y },
  ].map(({ x, y }) => ({
    x: Math.round(clamp(x, EDGE, board.width - card.width - EDGE)),
    y: Math.round(clamp(y, EDGE, board.height - card.height - EDGE)),
  }));
  const nuisance = (corner: Point): number => {
    const box = { ...corner, ...card };
    return overlap(box, anchor) * 100 + overlap(box, keepClear);
  };
  return candidates.reduce((best, corner) => (nuisance(corner) < nuisance(best) ? corner : best));
}
