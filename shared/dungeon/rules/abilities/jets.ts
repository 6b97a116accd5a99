import { groundOf } from '../../board/state-ground.ts';
import { cellsUnder, type Jet, jetsFrom, outlineOf } from '../../board/templates.ts';
import { cellsOf, enemiesOf } from '../figures/stats.ts';
import type { Ability, Holder } from './ability.ts';

function jet(shape: 'cone' | 'bolt'): Ability {
  const jetsOf = ({ state, owner }: Holder): Jet[] => jetsFrom(groundOf(state), cellsOf(state, owner), shape);
  return {
    area: {
      shape,
      aims(holder) {
        const enemyCells = enemiesOf(holder.state, holder.owner).flatMap((enemy) =>
          cellsOf(holder.state, enemy),
        );
        return jetsOf(holder)
          .filter((placed) => outlineOf(placed).some((cell) => enemyCells.includes(cell)))
          .map(({ aim }) => aim);
      },
      templateAt(holder, aim) {
        const placed = jetsOf(holder).find((each) => each.aim === aim);
        return placed ? { cells: cellsUnder(groundOf(holder.state), placed) } : null;
      },
    },
  };
}

export const breath: Ability = jet('cone');
export const bolt: Ability = jet('bolt');
