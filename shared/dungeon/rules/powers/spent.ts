import type { Limit } from '../../model/powers/schema.ts';
import type { DungeonState } from '../../model/state.ts';

/** Far above what any turn needs. Past it, powers are setting each other off, or one is free and endless. */
export const MOST_USES_A_TURN = 60;

export const isSpent = ({ spent = [] }: DungeonState, figureId: string, key: string): boolean =>
  spent.some((use) => use.figureId === figureId && use.key === key);

export function markSpent(state: DungeonState, figureId: string, key: string, until: Limit | null): void {
  state.spent = [...(state.spent ?? []), { figureId, key, until }];
}

export function clearSpent(state: DungeonState, figureId: string, key: string): void {
  state.spent = (state.spent ?? []).filter((use) => use.figureId !== figureId || use.key !== key);
}

/** Gives back the uses that have this limit: one figure's, or everyone's. */
export function renewPowers(state: DungeonState, limit: Limit, figureId?: string): void {
  const kept = state.spent?.filter(
    (use) => use.until !== limit || use.figureId !== (figureId ?? use.figureId),
  );
  if (kept && kept.length !== state.spent?.length) state.spent = kept;
}
