import type { Ranks } from '../../model/cards.ts';
import type { DungeonState, Figure } from '../../model/state.ts';
import { kitOf } from '../powers/kit.ts';

/** A figure's own abilities, and those of its gear, potion, powers and feats. A weapon's count only in its attacks. */
export const ranksOf = (state: DungeonState, figure: Figure): Ranks => kitOf(state, figure).ranks;
