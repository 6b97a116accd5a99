import {
  BORDERS,
  type Border,
  type Corrections,
  type Grid,
  gridSchema,
} from '../../../shared/dungeon/authoring/import/corrections.ts';
import type { Box } from '../../../shared/dungeon/authoring/import/flood.ts';
import type { Spot } from '../../../shared/dungeon/authoring/import/lines.ts';
import { cellAt } from '../../../shared/grid/cell.ts';
import { northEdge, westEdge } from '../../../shared/grid/edge.ts';
import { footprint, placeAt } from '../../../shared/grid/footprint.ts';
import type { toolWords } from '../../locales/import.ts';

export type Tool = keyof typeof toolWords;

export const TOOL_ICONS: Record<Tool, string> = {
  move: 'hand',
  grid: 'expand',
  floor: 'stone-path',
  rock: 'stone-block',
  wall: 'brick-wall',
  door: 'wooden-door',
  secret: 'secret-door',
  portcullis: 'dungeon-gate',
  open: 'cancel',
  start: 'boot-prints',
};

export interface Drag {
  from: Spot;
  to: Spot;
}

export interface Size {
  width: number;
  height: number;
}

/** How many squares a side the grid tool is dragged over. One alone would be too rough a measure. */
const MEASURED_SQUARES = 3;

const isBorder = (tool: Tool): tool is Border => BORDERS.some((border) => border === tool);

/** The first square that a drag touches along one axis, and how many. */
function span(a: number, b: number, length: number): [number, number] {
  const clamp = (value: number): number => Math.max(0, Math.min(length - 1, Math.floor(value)));
  return [clamp(Math.min(a, b)), clamp(Math.max(a, b)) - clamp(Math.min(a, b)) + 1];
}

/** What a drag covers, in squares. Along a grid line, it has no width or no height. */
export function boxOfDrag(tool: Tool, { from, to }: Drag, size: Size): Box {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  if (tool === 'grid')
    return { x: Math.min(from.x, to.x), y: Math.min(from.y, to.y), width: across, height: down };
  const first = tool === 'start' ? to : from;
  const [x, width] = span(first.x, to.x, size.width);
  const [y, height] = span(first.y, to.y, size.height);
  if (!isBorder(tool)) return { x, y, width, height };
  const offLine = (value: number): number => Math.abs(value - Math.round(value));
  const isLevel = Math.max(across, down) > 0.5 ? across > down : offLine(from.y) < offLine(from.x);
  const line = (value: number, length: number): number => Math.max(0, Math.min(length, Math.round(value)));
  return isLevel
    ? { x, y: line(from.y, size.height), width, height: 0 }
    : { x: line(from.x, size.width), y, width: 0, height };
}

/** What was painted no longer lies where it was meant once the squares have moved. */
export const withGrid = (grid: Grid): Partial<Corrections> => ({ grid, floor: [], borders: [], start: null });

function measured(box: Box, { cellPixels, origin }: Grid): Partial<Corrections> {
  const { data } = gridSchema.safeParse({
    cellPixels: Math.round((100 * cellPixels * (box.width + box.height)) / (2 * MEASURED_SQUARES)) / 100,
    origin: [Math.round(origin[0] + box.x * cellPixels), Math.round(origin[1] + box.y * cellPixels)],
  });
  return data ? withGrid(data) : {};
}

export function changesBy(
  tool: Tool,
  box: Box,
  { floor, borders }: Corrections,
  grid: Grid | null,
): Partial<Corrections> {
  if (tool === 'grid') return grid ? measured(box, grid) : {};
  const corner = cellAt(box.x, box.y);
  if (tool === 'start') return { start: corner };
  const cells = footprint([box.width || 1, box.height || 1], placeAt(corner));
  if (isBorder(tool)) {
    const edges = cells.map(box.height === 0 ? northEdge : westEdge);
    return { borders: [...new Map([...borders, ...edges.map((edge) => [edge, tool] as const)])] };
  }
  return { floor: [...new Map([...floor, ...cells.map((cell) => [cell, tool === 'floor'] as const)])] };
}
