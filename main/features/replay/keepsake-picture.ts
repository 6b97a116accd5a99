import type { Path2D, SKRSContext2D } from '@napi-rs/canvas';
import { CHART, layOutChart } from '../../../shared/core/chart-layout.ts';
import type { GameStory, Sketch } from '../../../shared/core/game-story.ts';
import { type Language, type LocalText, textIn } from '../../../shared/core/text.ts';
import { canvasLibrary } from '../../pictures/canvas.ts';
import { fontBytes, printable } from '../../pictures/fonts.ts';
import { FAINT, ICON_SIDE, INKS, iconPath, keepsakeWords } from './keepsake-look.ts';

const FONT = 'Keepsake';
const SIZE = { width: 1600, height: 900, margin: 40 };
const LEFT = { x: 40, y: 150, width: 880, height: 690 };
const RIGHT = { x: 960, y: 170, width: 600 };
const KEY_ROW = 15;
const LINE_HEIGHT = 34;

class Poster {
  constructor(
    private readonly context: SKRSContext2D,
    private readonly pathOf: (data: string) => Path2D,
    private readonly language: Language,
  ) {}

  /** Squeezed if it is wider than `width`. */
  write(text: LocalText, x: number, y: number, size: number, colour: string, width: number): void {
    const { context } = this;
    context.font = `${size}px ${FONT}`;
    context.fillStyle = colour;
    context.fillText(printable(textIn(text, this.language)), x, y, width);
  }

  drawMap({ box, shapes, tokens, frames }: Sketch): void {
    const { context } = this;
    const scale = Math.min(LEFT.width / box.width, LEFT.height / box.height);
    const last = frames.at(-1);
    context.save();
    context.translate(LEFT.x + LEFT.width / 2, LEFT.y + LEFT.height / 2);
    context.scale(scale, scale);
    context.translate(-box.x - box.width / 2, -box.y - box.height / 2);
    context.lineCap = 'round';
    context.lineJoin = 'round';
    for (const { path, opacity = 1, from = 0, ...inks } of shapes) {
      context.globalAlpha = opacity * (from > (last?.step ?? 0) ? FAINT : 1);
      this.paint(path, inks);
    }
    context.globalAlpha = 1;
    for (const [index, x, y] of last?.places ?? []) {
      const { colour, icon = '', size = 1 } = tokens[index] ?? {};
      context.save();
      context.translate(x, y);
      context.scale(size, size);
      this.paint('M-.46 0a.46 .46 0 1 0 .92 0a.46 .46 0 1 0 -.92 0', {
        fill: colour,
        stroke: '#000',
        width: 0.05,
      });
      context.translate(-0.32, -0.32);
      context.scale(0.64 / ICON_SIDE, 0.64 / ICON_SIDE);
      this.paint(iconPath(icon), { fill: '#fff' });
      context.restore();
    }
    context.restore();
  }

  /** The first chart with its key. Gives the height that it took. */
  drawChart(story: GameStory, x: number, y: number, width: number): number {
    const { context } = this;
    const [chart] = story.charts;
    if (!chart) return 0;
    const { lines, grid, labels } = layOutChart(chart, story);
    const scale = width / CHART.width;
    this.write(chart.title, x, y, 28, INKS.gold, width);
    context.save();
    context.translate(x, y + 10);
    context.scale(scale, scale);
    this.paint(grid, { stroke: INKS.grid, width: 1 });
    const keyWidth = CHART.width / 2;
    for (const [index, { path, colour, dashes }] of lines.entries()) {
      const [left, top] = [(index % 2) * keyWidth, CHART.height + 9 + Math.floor(index / 2) * KEY_ROW];
      context.setLineDash(dashes);
      this.paint(`${path}M${left} ${top}h20`, { stroke: colour, width: 2 });
      this.write(chart.series[index]?.name ?? {}, left + 24, top + 4, 12, INKS.text, keyWidth - 28);
    }
    for (const label of labels) {
      context.textAlign = label.anchor === 'end' ? 'end' : 'center';
      this.write({ en: label.text }, label.x, label.y, 11, INKS.muted, CHART.width);
    }
    context.restore();
    return (CHART.height + Math.ceil(lines.length / 2) * KEY_ROW) * scale + 50;
  }

  /** The first sections, for as long as there is room. */
  drawSections({ sections }: GameStory, top: number): void {
    const rows = sections
      .slice(0, 2)
      .flatMap(({ title, lines }) => [
        { text: title, size: 28, colour: INKS.gold },
        ...lines.slice(-6).map(({ text }) => ({ text, size: 23, colour: INKS.text })),
      ]);
    const room = Math.floor((SIZE.height - SIZE.margin - top) / LINE_HEIGHT);
    for (const [row, { text, size, colour }] of rows.slice(0, room).entries()) {
      this.write(text, RIGHT.x, top + row * LINE_HEIGHT, size, colour, RIGHT.width);
    }
  }

  private paint(
    data: string,
    { fill, stroke, width = 0 }: { fill?: string; stroke?: string; width?: number },
  ): void {
    const { context } = this;
    const path = this.pathOf(data);
    if (fill) {
      context.fillStyle = fill;
      context.fill(path);
    }
    if (!stroke) return;
    context.strokeStyle = stroke;
    context.lineWidth = width;
    context.stroke(path);
  }
}

/** The game at a glance, in the shape of a screen. */
export async function keepsakePicture(
  story: GameStory,
  sketch: Sketch | null,
  language: Language,
): Promise<Uint8Array> {
  const library = await canvasLibrary();
  if (!library.GlobalFonts.has(FONT)) library.GlobalFonts.register(fontBytes('bold'), FONT);
  const { width, height, margin } = SIZE;
  const canvas = library.createCanvas(width, height);
  const context = canvas.getContext('2d');
  context.fillStyle = INKS.ground;
  context.fillRect(0, 0, width, height);

  const poster = new Poster(context, (data) => new library.Path2D(data), language);
  poster.write(story.title, margin, 80, 56, INKS.gold, width - 2 * margin);
  poster.write(story.outcome, margin, 122, 28, INKS.text, width - 2 * margin);
  if (sketch) poster.drawMap(sketch);
  else poster.drawChart(story, LEFT.x, RIGHT.y + 40, LEFT.width);
  poster.drawSections(
    story,
    RIGHT.y + (sketch ? poster.drawChart(story, RIGHT.x, RIGHT.y, RIGHT.width) : 40),
  );
  poster.write(keepsakeWords.credit, margin, height - 20, 16, INKS.muted, width - 2 * margin);
  return canvas.encode('png');
}
