import { memo } from '../../../core/memo.ts';
import { type Cell, inReadingOrder, shift } from '../../../grid/cell.ts';
import { cellsBeside } from '../../../grid/edge.ts';
import { isOutdoors, isTileExplored, layoutIn, openExits } from '../../board/ground.ts';
import { message } from '../../model/messages/index.ts';
import { DIRECTION_OF, HEADINGS, type Heading } from '../../model/scenario/vocabulary.ts';
import type { Choice, DungeonState, Figure, Hero } from '../../model/state.ts';
import { isEscort, isHero, isOnBoard, nameOf } from '../figures/stats.ts';
import type { Step } from '../step.ts';
import { revealTile } from './reveal.ts';

interface Border {
  cell: Cell;
  beyond: Cell;
}

const bordersMemo = memo<Border[]>();

/** V8.5: each cell that shares a side with an unexplored zone, and the cell beyond. */
function borders(state: DungeonState): readonly Border[] {
  if (!isOutdoors(state)) return [];
  return bordersMemo(state.setup, [state.tiles, state.sealed, state.doors], () =>
    openExits(state).flatMap(({ edge, beyond }) =>
      cellsBeside(edge)
        .filter((cell) => cell !== beyond)
        .map((cell) => ({ cell, beyond })),
    ),
  );
}

export const isLookout = (state: DungeonState, cell: Cell): boolean =>
  borders(state).some((border) => border.cell === cell);

/** V8.3: a hero reveals at most one zone a turn. */
export const mayLook = (state: DungeonState, figure: Figure): boolean =>
  isOutdoors(state) &&
  isHero(figure) &&
  !isEscort(figure) &&
  isOnBoard(figure) &&
  !state.turn?.used.includes('look');

const headingTo = (from: Cell, to: Cell): Heading =>
  HEADINGS.find((heading) => shift(from, ...DIRECTION_OF[heading]) === to) ?? 'north';

/** The hero's movement has ended (V8.3), maybe on a corner (V8.4). */
export function lookOut(step: Step, hero: Hero): void {
  const { state } = step;
  const ways = borders(state).filter(({ cell }) => cell === hero.place.cell);
  if (ways.length === 0 || !mayLook(state, hero) || state.turn?.figureId !== hero.id) return;
  state.turn.used = [...state.turn.used, 'look'];
  const choices = ways
    .sort((a, b) => a.beyond - b.beyond)
    .map(
      ({ cell, beyond }): Choice => ({
        label: message('choice.zone', { heading: headingTo(cell, beyond) }),
        icon: 'compass',
        cells: [beyond],
        effects: [{ kind: 'zone.reveal', cell: beyond }],
      }),
    );
  step.ask(
    {
      topic: 'zone',
      side: 'heroes',
      figureId: hero.id,
      prompt: message('ask.zone', { who: nameOf(state, hero) }),
    },
    choices,
  );
}

export function revealZone(step: Step, cell: Cell): void {
  const tile = layoutIn(step.state).tileAt(cell);
  if (tile && !isTileExplored(step.state, tile)) revealTile(step, tile);
}

/** V8.3: the cells on which ending a move reveals a zone. */
export const lookouts = (state: DungeonState): Cell[] =>
  inReadingOrder(new Set(borders(state).map(({ cell }) => cell)));
