import { COLOURS } from '../../../../../shared/dungeon/authoring/print/pen.ts';
import type { DieId } from '../../../../../shared/dungeon/model/content/vocabulary.ts';
import { DIE_MARKS } from '../../../../../shared/dungeon/reference/card-icons.ts';
import { MARGIN, type Paper, type Style } from '../booklet/paper.ts';

export const FAINT = '#c9bda3';

/** In points, from the corner of the page. */
export interface Frame {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Passage extends Pick<Style, 'font' | 'colour'> {
  text: string;
  /** It heads the next passage, with no gap between them. */
  isHeading?: boolean;
}

/** The face and the mark of each die. */
const DIE_COLOURS: Record<DieId, [string, string]> = {
  red: ['#a92a26', '#fff'],
  blue: ['#2456ae', '#fff'],
  green: ['#1f7342', '#fff'],
  black: ['#0b0b0e', '#fff'],
  stealth: ['#4d4668', '#fff'],
  white: ['#fff', COLOURS.ink],
  yellow: ['#e9c62f', COLOURS.ink],
  silver: ['#c3cad5', COLOURS.ink],
  gold: ['#d9a53a', COLOURS.ink],
};

/** Its mark tells it from the others on a page printed in grey. */
export function drawDie(paper: Paper, die: DieId, x: number, y: number, size: number): void {
  const [face, mark] = DIE_COLOURS[die];
  paper.pdf
    .roundedRect(x, y, size, size, size / 5)
    .lineWidth(0.5)
    .fillAndStroke(face, COLOURS.ink);
  paper.icon(DIE_MARKS[die], x + size * 0.12, y + size * 0.12, size * 0.76, mark);
}

export function drawRule({ pdf }: Paper, x: number, y: number, width: number, colour = FAINT): void {
  pdf
    .moveTo(x, y)
    .lineTo(x + width, y)
    .lineWidth(0.5)
    .stroke(colour);
}

export function drawBox({ pdf }: Paper, { x, y, width, height }: Frame): void {
  pdf.roundedRect(x, y, width, height, 3).lineWidth(0.7).stroke(FAINT);
}

const SMALLEST_TYPE = 5;
const GAP_IN_EMS = 0.4;

/** Sets the passages in the largest type, up to `size`, that fits the frame. Past the smallest, they end in an ellipsis. */
export function writeToFit(
  paper: Paper,
  passages: Passage[],
  frame: Frame,
  { size: largest = 11, ...style }: Style,
): void {
  const { x, y, width, height } = frame;
  const gapAfter = ({ isHeading }: Passage, size: number): number => (isHeading ? 0 : size * GAP_IN_EMS);
  const heightOf = (passage: Passage, size: number): number =>
    paper.heightOf(passage.text, { ...passage, size, width });
  const heightAt = (size: number): number =>
    passages.reduce((sum, passage) => sum + heightOf(passage, size) + gapAfter(passage, size), 0);
  let size = largest;
  while (size > SMALLEST_TYPE && heightAt(size) > height) size -= 0.5;

  let top = y;
  for (const passage of passages) {
    const { text, isHeading: _, ...look } = passage;
    const room = y + height - top;
    if (room < size) return;
    paper.pdf.y = top;
    paper.write(text, {
      ...style,
      ...look,
      size,
      width,
      inset: x - MARGIN,
      height: room,
      ellipsis: true,
      paragraphGap: 0,
    });
    top += heightOf(passage, size) + gapAfter(passage, size);
  }
}
