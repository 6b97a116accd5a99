import type { Cell } from '../../grid/cell.ts';
import type { TokenKind } from '../model/content/vocabulary.ts';
import type { DungeonView, FigureView, SheetView } from '../view/schema.ts';

export { gapBetween as gap } from '../board/board.ts';

export const tokensOn = (figure: FigureView, token: TokenKind): number =>
  figure.tokens.find(({ kind }) => kind === token)?.count ?? 0;

export const isUp = (figure: FigureView): boolean => figure.life > 0 && !figure.hidden;

export const cellOf = (figure: FigureView): Cell => figure.cells[0] ?? 0;

export const figureIn = (view: DungeonView, id: string | null | undefined): FigureView | undefined =>
  view.figures.find((figure) => figure.id === id);

export const sheetOf = (view: DungeonView, figure: FigureView): SheetView | undefined =>
  view.sheets.find(({ figureId }) => figureId === figure.id);

export const monstersIn = (view: DungeonView): FigureView[] =>
  view.figures.filter((figure) => figure.side === 'overlord' && !figure.object && isUp(figure));

/** Those that can be broken just now. */
export const objectsIn = (view: DungeonView): FigureView[] =>
  view.figures.filter((figure) => figure.object && !figure.traits.invulnerable && isUp(figure));

/** The heroes who are on their feet, without their escorts. */
export const partyIn = (view: DungeonView): FigureView[] =>
  view.figures.filter((figure) => figure.side === 'heroes' && !figure.escort && isUp(figure));

/** A swallowed hero faces the swallower alone, and nobody else can get at that hero. */
export function foesOf(view: DungeonView, figure: FigureView): FigureView[] {
  return view.figures.filter((other) =>
    figure.inside === null
      ? other.side !== figure.side && isUp(other) && other.inside === null
      : other.id === figure.inside,
  );
}
