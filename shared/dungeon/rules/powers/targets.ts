import { isWithin } from '../../board/obstacles.ts';
import type { Target, TargetOf } from '../../model/powers/targets.ts';
import type { Figure } from '../../model/state.ts';
import { cellsOf, isEscort, isHero, isObject } from '../figures/stats.ts';
import type { Context } from './context.ts';

type Test<Whom> = (whom: Whom, figure: Figure, context: Context) => boolean;

const SIDE_TESTS: Record<TargetOf<'group'>['side'], (figure: Figure, self: Figure | null) => boolean> = {
  allies: (figure, self) => figure.side === self?.side,
  enemies: (figure, self) => self !== null && figure.side !== self.side,
  heroes: (figure) => isHero(figure) && !isEscort(figure),
  monsters: (figure) => !isHero(figure),
  all: () => true,
};

const TESTS: { [Kind in Target['kind']]: Test<TargetOf<Kind>> } = {
  self: (_, figure, { self }) => figure.id === self?.id,
  target: (_, figure, { other }) => figure.id === other?.id,
  group({ side, within, withSelf }, figure, { state, self }) {
    if (isObject(figure) || !SIDE_TESTS[side](figure, self)) return false;
    if (figure.id === self?.id) return withSelf === true;
    if (within === undefined) return true;
    return self !== null && isWithin(state, cellsOf(state, self), cellsOf(state, figure), within);
  },
};

/** Sight aside, which only a clause that happens can ask for. */
export const isAmong = (whom: Target, figure: Figure, context: Context): boolean =>
  (TESTS[whom.kind] as Test<Target>)(whom, figure, context);
