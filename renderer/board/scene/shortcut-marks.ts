import type { DungeonView, FigureView, Suggestion } from '../../../shared/dungeon/view/schema.ts';
import type { Cell } from '../../../shared/grid/cell.ts';
import { signPicture } from '../art/marks.ts';
import { FIRE, IVORY, themeColour } from '../art/palette.ts';
import { areaPiece } from '../art/regions.ts';
import { tokenPicture } from '../art/tokens.ts';
import { baseCentre, between, boxOfCells, cellCentre, gap } from '../geometry.ts';
import { faded, type Piece } from '../stage/piece.ts';
import type { Marks } from './offer-marks.ts';
import { beam, halo, trail } from './preview.ts';

/** How much shows of the turns that are neither next nor pointed at. */
const FAINT = 0.5;
/** From the middle of a token to its rim, in spaces. */
const RIM = 0.42;

function walkMarks(figure: FigureView, steps: readonly Cell[][], colour: string): Piece[] {
  const end = steps.at(-1);
  if (!end) return [];
  const ghost = { picture: tokenPicture({ ...figure, cells: end }, false), at: baseCentre(end), alpha: 0.6 };
  return [...trail([figure.cells, ...steps], colour), ghost];
}

function blowMarks(from: Cell[], target: FigureView): Piece[] {
  const [start, end] = [baseCentre(from), baseCentre(target.cells)];
  const inset = Math.min(0.3, RIM / gap(start, end));
  const tip = between(end, start, inset);
  const danger = themeColour('danger');
  return [
    beam(between(start, end, inset), tip, danger),
    { picture: signPicture('crosshair', 0.3, danger), at: tip },
  ];
}

/** A monster's suggested walk, where it ends, and whom it strikes. */
export function suggestionMarks(view: DungeonView, suggestion: Suggestion, isBold: boolean): Marks {
  const { figureId, steps, stepsAfter, attack } = suggestion;
  const [monster, target] = [figureId, attack?.targetId].map((id) =>
    view.figures.find((each) => each.id === id),
  );
  if (!monster) return { under: [], over: [] };
  const under = [
    ...(isBold && attack?.area.length ? [areaPiece(attack.area, FIRE)] : []),
    ...walkMarks(monster, [...steps, ...stepsAfter], themeColour('threat')),
  ];
  const over = target ? blowMarks(steps.at(-1) ?? monster.cells, target) : [];
  return isBold ? { under, over } : { under: faded(under, FAINT), over: faded(over, FAINT) };
}

export function selectionMarks(figures: readonly FigureView[]): Marks {
  const colour = themeColour('link');
  const tick = ({ cells }: FigureView): Piece => {
    const { x, y } = boxOfCells(cells);
    return { picture: signPicture('check-mark', 0.36, colour), at: { x: x + 0.15, y: y + 0.15 } };
  };
  return { under: figures.map((figure) => halo(figure, colour)), over: figures.map(tick) };
}

/** The way of each figure of the party, and where it ends. */
export function marchMarks(view: DungeonView, walks: ReadonlyMap<string, Cell[]>): Marks {
  const under = view.figures.flatMap((figure) => {
    const steps = (walks.get(figure.id) ?? []).slice(1).map((cell) => [cell]);
    return walkMarks(figure, steps, figure.colour ?? IVORY);
  });
  return { under, over: [] };
}

export const goalFlag = (cell: Cell): Piece => ({
  picture: signPicture('flying-flag', 0.5, themeColour('gold')),
  at: cellCentre(cell),
});

export const joinedMarks = (all: readonly Marks[]): Marks => ({
  under: all.flatMap(({ under }) => under),
  over: all.flatMap(({ over }) => over),
});
