import { type Chances, chancesOf } from '../../board/odds.ts';
import { armsIn } from '../../view/arms-of.ts';
import type { ArmView, DungeonView, FigureView } from '../../view/schema.ts';
import { perObject } from '../memo.ts';

export interface Arm extends ArmView {
  side: FigureView['side'];
  chances: Chances;
}

const armsBy = perObject((_view: DungeonView) => new Map<FigureView, Arm[]>());

/** Empty for an escort. */
export function armsOf(view: DungeonView, figure: FigureView): Arm[] {
  const known = armsBy(view);
  const arms =
    known.get(figure) ??
    armsIn(view, figure.id).map((arm) => ({
      ...arm,
      side: figure.side,
      chances: chancesOf(view.dieFaces, arm.dice, arm.terms),
    }));
  known.set(figure, arms);
  return arms;
}

export const isShooter = (view: DungeonView, figure: FigureView): boolean =>
  armsOf(view, figure).some(({ type }) => type !== 'melee');
