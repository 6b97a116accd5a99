import { buffer } from 'node:stream/consumers';
import { formatText } from '../../../../../shared/core/format.ts';
import type { Params } from '../../../../../shared/core/message.ts';
import { type Language, type LocalText, type Phrase, textIn } from '../../../../../shared/core/text.ts';
import { COLOURS } from '../../../../../shared/dungeon/authoring/print/pen.ts';
import {
  FONT_NAMES,
  type FontName,
  fontBytes,
  printable,
  suitsTitleFont,
} from '../../../../pictures/fonts.ts';
import { iconOutlines } from '../studio.ts';

/** In points. */
export const MARGIN = 54;
export const ACCENT = '#7a2a1d';
export const MUTED = '#6b5b45';
const ICON_UNITS = 512;
/** A word longer than a line takes the library a time that grows with its square. */
const LONG_WORD = /\S{60}(?=\S)/g;

export interface Style extends PDFKit.Mixins.TextOptions {
  font?: FontName;
  size?: number;
  colour?: string;
  /** From the left margin. */
  inset?: number;
}

/** An A4 document written from top to bottom. All text goes in as glyphs, so none of it can be a link or a script. */
export class Paper {
  private constructor(
    readonly pdf: PDFKit.PDFDocument,
    readonly language: Language,
    /** Gathers the letters that could not be printed. */
    private readonly lost: Set<string>,
  ) {
    for (const name of FONT_NAMES) pdf.registerFont(name, fontBytes(name));
  }

  static async open(title: string, author: string, language: Language, lost: Set<string>): Promise<Paper> {
    const { default: Document } = await import('pdfkit');
    const info = { Title: title, Author: author, Creator: 'Oubliette' };
    return new Paper(
      new Document({ autoFirstPage: false, bufferPages: true, lang: language, info }),
      language,
      lost,
    );
  }

  get width(): number {
    return this.pdf.page.width - 2 * MARGIN;
  }

  get roomLeft(): number {
    return this.pdf.page.maxY() - this.pdf.y;
  }

  t(pattern: Phrase, params?: Params): string {
    return formatText(pattern, this.language, params);
  }

  text(text: LocalText): string {
    return textIn(text, this.language);
  }

  newPage(layout: 'portrait' | 'landscape' = 'portrait'): void {
    this.pdf.addPage({ size: 'A4', layout, margin: MARGIN });
  }

  /** Keeps what follows from starting at the very foot of a page. */
  reserve(height: number): void {
    if (this.roomLeft < height) this.newPage();
  }

  space(height: number): void {
    this.pdf.y += height;
  }

  write(
    words: string,
    { font = 'text', size = 11, colour = COLOURS.ink, inset = 0, ...options }: Style = {},
  ): void {
    const text = this.setIn(words, font, size);
    this.pdf.fillColor(colour);
    this.pdf.text(text, MARGIN + inset, this.pdf.y, {
      width: this.width - inset,
      paragraphGap: 3,
      features: ['lnum'],
      ...options,
    });
  }

  /** The room that `write` would take. */
  heightOf(words: string, { font = 'text', size = 11, width = this.width }: Style): number {
    return this.pdf.heightOfString(this.setIn(words, font, size), { width, features: ['lnum'] });
  }

  /** Picks the font, and gives the words as it can print them. */
  private setIn(words: string, font: FontName, size: number): string {
    const text = printable(words, this.lost).replace(/\n+/g, '\n').replace(LONG_WORD, '$& ');
    this.pdf.font(font === 'title' && !suitsTitleFont(text) ? 'bold' : font).fontSize(size);
    return text;
  }

  /** One line at a set place, cut short if it must be. It does not move the place of what follows. */
  label(words: string, x: number, y: number, width: number, style: Style = {}): void {
    const { y: before } = this.pdf;
    this.pdf.y = y;
    this.write(words, {
      ...style,
      inset: x - MARGIN,
      width,
      height: (style.size ?? 11) * 1.5,
      ellipsis: true,
    });
    this.pdf.y = before;
  }

  heading(words: string, size = 14): void {
    this.space(this.pdf.y > MARGIN ? 14 : 0);
    this.reserve(90);
    this.write(words, { font: 'title', size, colour: ACCENT, paragraphGap: 0 });
    const { y } = this.pdf;
    this.pdf
      .moveTo(MARGIN, y)
      .lineTo(MARGIN + this.width, y)
      .lineWidth(0.6)
      .stroke(COLOURS.gold);
    this.space(8);
  }

  /** Text to read aloud, set off by a bar. */
  aloud(words: string, inset = 0): void {
    const { y: top, page } = this.pdf;
    this.write(words, { font: 'italic', inset: inset + 10 });
    const from = this.pdf.page === page ? top : MARGIN;
    this.pdf.rect(MARGIN + inset, from + 1, 2, this.pdf.y - from - 5).fill(COLOURS.gold);
    this.space(3);
  }

  icon(name: string, x: number, y: number, size: number, colour: string): void {
    this.pdf
      .save()
      .translate(x, y)
      .scale(size / ICON_UNITS);
    for (const outline of iconOutlines(name)) this.pdf.path(outline).fill(colour);
    this.pdf.restore();
  }

  /** Numbers every page but the cover. */
  finish(footer: string): Promise<Uint8Array> {
    const { count } = this.pdf.bufferedPageRange();
    for (let index = 1; index < count; index++) {
      this.pdf.switchToPage(index);
      const y = this.pdf.page.height - 36;
      this.label(footer, MARGIN, y, this.width - 40, { size: 9, colour: MUTED });
      this.label(String(index + 1), MARGIN, y, this.width, { size: 9, colour: MUTED, align: 'right' });
    }
    return this.close();
  }

  close(): Promise<Uint8Array> {
    this.pdf.end();
    return buffer(this.pdf);
  }
}
