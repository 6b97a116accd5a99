import type { AbilityId } from '../../content/vocabulary.ts';
import { message } from '../messages/index.ts';
import type { Choice, DungeonState } from '../state.ts';

export const neverMind = (): Choice => ({ label: message('choice.neverMind'), effects: [] });

export function markUsed({ turn }: DungeonState, ability: AbilityId): void {
  if (!turn) return;
  turn.used.push(ability);
  turn.committed = true;
}
