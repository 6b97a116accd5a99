import type { Cell } from '../../grid/cell.ts';
import type { DungeonView, FigureView, Offer } from '../view/schema.ts';
import { Scene } from './chart/scene.ts';
import { bestOf } from './choosing.ts';
import { dangerTo } from './fight/danger.ts';

const DANGER_WORTH = 0.1;

/** Gives how bad it is for a figure to be put on the cells of an answer. An answer with none leaves it where it is. */
function plightOf(view: DungeonView, figure: FigureView): (answer: Offer) => number {
  const scene = new Scene(view, figure);
  const danger = dangerTo(scene);
  const hiddenTraps: Cell[] =
    figure.side === 'heroes' ? view.map.traps.filter(({ hidden }) => hidden).map(({ cell }) => cell) : [];
  return ({ cells: [cell] = [] }) => {
    if (cell === undefined) return DANGER_WORTH * danger(scene.here) + scene.perilAt(scene.here);
    const stand = scene.mover.graph.standAt({ ...scene.here.place, cell });
    return (
      stand.harm + scene.perilAt(stand) + (hiddenTraps.includes(cell) ? 2 : 0) + DANGER_WORTH * danger(stand)
    );
  };
}

/** Where to put a figure: the worst place for a foe, and the best for a friend. */
export function bestPlacing(
  view: DungeonView,
  figure: FigureView,
  answers: readonly Offer[],
): Offer | undefined {
  const plight = plightOf(view, figure);
  const sign = figure.side === view.waitingFor ? -1 : 1;
  return bestOf(answers, (answer) => sign * plight(answer));
}
