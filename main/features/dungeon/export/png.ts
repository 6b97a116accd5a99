import type { Canvas } from '@napi-rs/canvas';
import { type Language, type LocalText, textIn } from '../../../../shared/core/text.ts';
import { UNKNOWN } from '../../../../shared/dungeon/authoring/bundle/bundle.ts';
import { type LegendEntry, legendOf } from '../../../../shared/dungeon/authoring/print/legend.ts';
import { paintMap } from '../../../../shared/dungeon/authoring/print/paint-map.ts';
import { COLOURS, MAP_FONT } from '../../../../shared/dungeon/authoring/print/pen.ts';
import { grown } from '../../../../shared/dungeon/authoring/print/sheet.ts';
import { mapWords } from '../../../../shared/dungeon/authoring/print/words.ts';
import { printable, suitsTitleFont } from '../../../pictures/fonts.ts';
import { type Studio, TITLE_FONT } from './studio.ts';
import { pixelsFor, type Subject } from './subject.ts';

const PIXELS = 64;
const LEAST_WIDTH = 1100;
const LEGEND_COLUMNS = 4;
/** The title, legend and frame are laid out in these, whatever the size of the picture. */
const UNITS_ACROSS = 100;
const LAYOUT = { margin: 4, header: 10, row: 3.2, sign: 2.4 };

export const ONE_SQUARE = { x: 0, y: 0, width: 1, height: 1 };

function paintFrame(canvas: Canvas, unit: number, title: string, caption: string): void {
  const { width, height } = canvas;
  const context = canvas.getContext('2d');
  context.strokeStyle = COLOURS.ink;
  for (const [inset, weight] of [
    [1.2, 0.25],
    [1.8, 0.08],
  ] as const) {
    context.lineWidth = weight * unit;
    context.strokeRect(inset * unit, inset * unit, width - 2 * inset * unit, height - 2 * inset * unit);
  }
  context.textAlign = 'center';
  context.fillStyle = COLOURS.ink;
  context.font = `700 ${3.4 * unit}px "${suitsTitleFont(title) ? TITLE_FONT : MAP_FONT}"`;
  context.fillText(title, width / 2, 6.8 * unit, width - 2 * LAYOUT.margin * unit);
  context.fillStyle = '#6b5b45';
  context.font = `700 ${1.6 * unit}px "${MAP_FONT}"`;
  context.fillText(caption, width / 2, 9.3 * unit, width - 2 * LAYOUT.margin * unit);
}

function paintLegend(
  studio: Studio,
  canvas: Canvas,
  legend: LegendEntry[],
  top: number,
  nameOf: (name: LocalText) => string,
): void {
  const unit = canvas.width / UNITS_ACROSS;
  const context = canvas.getContext('2d');
  const columnWidth = ((UNITS_ACROSS - 2 * LAYOUT.margin) / LEGEND_COLUMNS) * unit;
  for (const [index, { name, draw }] of legend.entries()) {
    const x = LAYOUT.margin * unit + (index % LEGEND_COLUMNS) * columnWidth;
    const y = top + Math.floor(index / LEGEND_COLUMNS) * LAYOUT.row * unit;
    draw(studio.pen(canvas, ONE_SQUARE, LAYOUT.sign * unit, { x, y }));
    context.resetTransform();
    context.textAlign = 'left';
    context.fillStyle = COLOURS.ink;
    context.font = `700 ${1.4 * unit}px "${MAP_FONT}"`;
    context.fillText(nameOf(name), x + 3.2 * unit, y + 1.65 * unit, columnWidth - 4 * unit);
  }
}

/** The map on a sheet of parchment, with its title and legend. */
export function writePng(
  { studio, sheet, things, background }: Subject,
  language: Language,
  lost: Set<string>,
): Promise<Uint8Array> {
  const view = grown(sheet.box, 1);
  const pixels = pixelsFor(view, PIXELS);
  const width = Math.max(LEAST_WIDTH, view.width * pixels * 1.06);
  const unit = width / UNITS_ACROSS;
  const legend = legendOf(sheet, things);
  const legendTop = LAYOUT.header * unit + view.height * pixels + unit;
  const legendHeight = Math.ceil(legend.length / LEGEND_COLUMNS) * LAYOUT.row * unit;
  const canvas = studio.canvas(width, legendTop + legendHeight + LAYOUT.margin * unit, COLOURS.paper);

  const { title, author, licence } = sheet.scenario;
  const isOverlords = sheet.audience === 'overlord';
  const caption = [
    textIn(isOverlords ? mapWords.overlordMap : mapWords.heroesMap, language),
    author,
    licence,
  ];
  const nameOf = (name: LocalText): string => printable(textIn(name, language), lost);
  paintFrame(
    canvas,
    unit,
    nameOf(title),
    printable(caption.filter((part) => part !== UNKNOWN).join(' • '), lost),
  );
  const corner = { x: Math.round((width - view.width * pixels) / 2), y: Math.round(LAYOUT.header * unit) };
  paintMap(studio.pen(canvas, view, pixels, corner, background), sheet, things, isOverlords);
  paintLegend(studio, canvas, legend, legendTop, nameOf);
  return canvas.encode('png');
}
