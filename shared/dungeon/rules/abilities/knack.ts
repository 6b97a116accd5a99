import type { AbilityId } from '../../model/content/vocabulary.ts';
import { message } from '../../model/messages/index.ts';
import type { Choice, DungeonState } from '../../model/state.ts';

export const neverMind = (): Choice => ({ label: message('choice.neverMind'), effects: [] });

export function markUsed({ turn }: DungeonState, ability: AbilityId): void {
  if (!turn) return;
  turn.used = [...turn.used, ability];
  turn.committed = true;
}
