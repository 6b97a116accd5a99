import { type Chances, chancesOf } from '../../board/odds.ts';
import { armsIn } from '../../view/arms-of.ts';
import type { ArmView, DungeonView, FigureView } from '../../view/schema.ts';
import { perObject } from '../memo.ts';

export interface Arm extends ArmView {
  side: FigureView['side'];
  chances: Chances;
}

/** For each imagined view, the real one that it came from. */
const origins = new WeakMap<DungeonView, DungeonView>();

export const realView = (view: DungeonView): DungeonView => origins.get(view) ?? view;

/** The view with its figures elsewhere, or the weaker, and all else as it is. They keep their arms. */
export function imagined(view: DungeonView, figures: FigureView[]): DungeonView {
  const real = realView(view);
  // A copy would work out every costly part of the view.
  const other: DungeonView = Object.create(real, { figures: { value: figures } });
  origins.set(other, real);
  return other;
}

const armsBy = perObject((_view: DungeonView) => new Map<string, Arm[]>());

const armsOfCandidate = ({ question }: DungeonView, figure: FigureView): ArmView[] | undefined =>
  question?.kind === 'choice' ? question.candidates?.find((each) => each.figure === figure)?.arms : undefined;

/** Empty for an escort. */
export function armsOf(view: DungeonView, figure: FigureView): Arm[] {
  const real = realView(view);
  const known = armsBy(real);
  const arms =
    known.get(figure.id) ??
    (armsOfCandidate(real, figure) ?? armsIn(real, figure.id)).map((arm) => ({
      ...arm,
      side: figure.side,
      chances: chancesOf(view.dieFaces, arm.dice, arm.terms),
    }));
  known.set(figure.id, arms);
  return arms;
}

export const isShooter = (view: DungeonView, figure: FigureView): boolean =>
  armsOf(view, figure).some(({ type }) => type !== 'melee');
