import { type Cell, xOf, yOf } from '../../../shared/grid/cell.ts';
import { type Box, boxOfCells, centreOf, grow } from '../geometry.ts';
import { outlinesOf } from '../outline.ts';
import type { Piece } from '../stage/piece.ts';
import { type Brush, black, fade, fill, isolated, polygon, slab, stroke } from './brush.ts';
import { themeColour } from './palette.ts';

/** A piece that covers a box, and is painted in the map's own coordinates. */
export function mapPiece(key: string, box: Box, paint: (brush: Brush) => void, maxDetail?: number): Piece {
  const at = centreOf(box);
  const paintInPlace = (brush: Brush): void => {
    brush.translate(-at.x, -at.y);
    paint(brush);
  };
  return { at, picture: { key, width: box.width, height: box.height, maxDetail, paint: paintInPlace } };
}

function outlineShape(cells: readonly Cell[]): Path2D {
  const shape = new Path2D();
  for (const loop of outlinesOf(cells)) shape.addPath(polygon(loop));
  return shape;
}

/** Exactly these cells, tinted and edged. A quiet one stays on the board without hiding it. */
export function areaPiece(cells: readonly Cell[], colour: string, isQuiet = false): Piece {
  const paint = (brush: Brush): void => {
    const shape = outlineShape(cells);
    fill(brush, shape, fade(colour, isQuiet ? 0.05 : 0.2));
    isolated(brush, () => {
      brush.clip(shape);
      for (const width of [0.6, 0.4, 0.26]) stroke(brush, shape, fade(colour, 0.07), width);
    });
    if (isQuiet) brush.setLineDash([0.02, 0.14]);
    stroke(brush, shape, black(0.4), 0.09);
    stroke(brush, shape, colour, 0.055);
  };
  return mapPiece(`area ${colour} ${isQuiet} ${cells}`, grow(boxOfCells(cells), 0.25), paint, 64);
}

const SHADE_DETAIL = 8;

/** Darkness over the whole map, with a soft hole for the cells in sight and the walls round them. */
export function shadePiece(bounds: Box, sight: readonly Cell[]): Piece {
  const box = grow(bounds, 2);
  const paint = (brush: Brush): void => {
    fill(brush, slab(box.x, box.y, box.width, box.height), fade(themeColour('void'), 0.46));
    const lit = new Path2D();
    for (const cell of sight) lit.rect(xOf(cell) - 0.2, yOf(cell) - 0.2, 1.4, 1.4);
    // A blur costs as much as all that it might touch.
    const near = grow(boxOfCells(sight), 2);
    brush.clip(slab(near.x, near.y, near.width, near.height));
    brush.globalCompositeOperation = 'destination-out';
    brush.filter = `blur(${brush.getTransform().a * 0.25}px)`;
    fill(brush, lit, 'black');
  };
  return mapPiece(`shade ${JSON.stringify(box)} ${sight}`, box, paint, SHADE_DETAIL);
}
