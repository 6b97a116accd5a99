import { MUTED, type Paper } from '../booklet/paper.ts';
import type { CardFace } from './card-faces.ts';
import { drawDie, drawRule, FAINT, writeToFit } from './drawing.ts';

const POINTS_A_MILLIMETRE = 72 / 25.4;
/** The size of a playing card, so that common sleeves fit. */
const WIDTH = 63 * POINTS_A_MILLIMETRE;
const HEIGHT = 88 * POINTS_A_MILLIMETRE;
const ACROSS = 3;
const PER_PAGE = 9;
const BORDER = 7;
const PADDING = 15;
const ICON = 38;
const DIE = 17;

function drawCard(paper: Paper, face: CardFace, left: number, top: number): void {
  const { pdf } = paper;
  const { name, kind, icon, colour, dice, passages, foot } = face;
  const [x, width] = [left + PADDING, WIDTH - 2 * PADDING];
  pdf.rect(left, top, WIDTH, HEIGHT).lineWidth(0.3).stroke(FAINT);
  pdf
    .roundedRect(left + BORDER, top + BORDER, WIDTH - 2 * BORDER, HEIGHT - 2 * BORDER, 6)
    .lineWidth(1.5)
    .stroke(colour);

  paper.icon(icon, x, top + PADDING, ICON, colour);
  const beside = { x: x + ICON + 6, width: width - ICON - 6 };
  writeToFit(
    paper,
    [{ text: name, font: 'title', colour, isHeading: true }],
    { ...beside, y: top + PADDING - 1, height: 30 },
    { size: 12 },
  );
  writeToFit(
    paper,
    [{ text: kind, colour: MUTED, isHeading: true }],
    { ...beside, y: top + PADDING + 30, height: 11 },
    { size: 8.5 },
  );
  let y = top + PADDING + ICON + 7;
  drawRule(paper, x, y, width, colour);
  y += 7;

  const step = Math.min(DIE + 3, width / dice.length);
  for (const [index, die] of dice.entries()) drawDie(paper, die, x + index * step, y, step - 3);
  if (dice.length > 0) y += DIE + 6;
  const footY = top + HEIGHT - PADDING - 8;
  writeToFit(paper, passages, { x, y, width, height: footY - y }, { size: 10.5 });
  paper.label(foot, x, footY, width, { size: 8, colour, align: 'center' });
}

/** Nine to a page, edge to edge, so that one cut serves two cards. */
function writePage(paper: Paper, faces: readonly CardFace[]): void {
  paper.newPage();
  const { width, height } = paper.pdf.page;
  for (const [place, face] of faces.entries()) {
    const left = (width - ACROSS * WIDTH) / 2 + (place % ACROSS) * WIDTH;
    const top = (height - (PER_PAGE / ACROSS) * HEIGHT) / 2 + Math.floor(place / ACROSS) * HEIGHT;
    drawCard(paper, face, left, top);
  }
}

/** For each page, the function that writes it. */
export function pagesOfCards(paper: Paper, faces: readonly CardFace[]): (() => void)[] {
  return Array.from(
    { length: Math.ceil(faces.length / PER_PAGE) },
    (_, page) => () => writePage(paper, faces.slice(page * PER_PAGE, (page + 1) * PER_PAGE)),
  );
}
