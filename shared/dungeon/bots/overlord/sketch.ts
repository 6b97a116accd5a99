import type { DungeonView, FigureView } from '../../view/schema.ts';
import { Scene } from '../chart/scene.ts';
import { imagined } from '../fight/arms.ts';
import { figureIn } from '../figures.ts';
import { meansOf } from './means.ts';
import { prospectsOf } from './prospects.ts';
import type { Skills } from './skills.ts';
import { bestMove } from './tactics.ts';

/** What one monster would do in its turn, and what that would leave it open to. */
export interface Sketch {
  monster: FigureView;
  target: FigureView | undefined;
  /** The mean wounds that it would deal. */
  wounds: number;
  /** The mean wounds that each hero, in party order, could then deal to it. */
  exposure: number[];
  /** The board afterwards, with the target the weaker by those wounds. */
  after: DungeonView;
}

/** Plays one monster's turn in the mind, with mean wounds in place of dice. It is the unit of the overlord's work. */
export function sketchTurn(view: DungeonView, monsterId: string, skills: Skills): Sketch | undefined {
  const monster = figureIn(view, monsterId);
  if (!monster) return undefined;
  // Attacks on an area come from the offers, which only the active monster has.
  const { end, strike } = bestMove(new Scene(view, monster), { ...skills, usesAreas: false }, false);
  const wounds = meansOf(view, monster).attacks * (strike?.odds.wounds ?? 0);
  const figures = view.figures.map((figure) => {
    if (figure === monster)
      return { ...figure, cells: end.cells, turned: end.place.turned === true, done: true };
    // Mean wounds never make a fall certain.
    return figure === strike?.target
      ? { ...figure, life: Math.max(1, Math.round(figure.life - wounds)) }
      : figure;
  });
  const exposure = prospectsOf(view, monster).replies.map((reply) => reply.inTurn(end.cells));
  return { monster, target: strike?.target, wounds, exposure, after: imagined(view, figures) };
}
