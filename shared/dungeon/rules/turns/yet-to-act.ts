import type { DungeonState, Figure } from '../../model/state.ts';
import { speedOf } from '../figures/armour-and-speed.ts';
import { heroesSide, isEscort, isObject, isStanding } from '../figures/stats.ts';

export function figuresYetToAct(state: DungeonState): Figure[] {
  const side: Figure[] = state.phase === 'heroes' ? heroesSide(state) : state.monsters;
  const takesTurns = (figure: Figure): boolean =>
    isEscort(figure) ? speedOf(state, figure) > 0 : !isObject(figure);
  return side.filter((figure) => isStanding(figure) && !figure.done && takesTurns(figure));
}
