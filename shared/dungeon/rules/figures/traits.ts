import type { DungeonState, Figure } from '../../model/state.ts';
import type { Traits } from '../../model/traits.ts';
import { natureOf } from '../abilities/held.ts';

/** All that the board, the views and the bots know of a figure's powers. */
export const boardTraitsOf = (state: DungeonState, figure: Figure): Traits => natureOf(state, figure).onBoard;
