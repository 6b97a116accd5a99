import type { Offer } from '../../../shared/dungeon/view/schema.ts';
import type { Cell } from '../../../shared/grid/cell.ts';

/** From the most to the least inviting. */
export const REACH_KINDS = ['walk', 'run', 'fatigue', 'risky'] as const;
export type ReachKind = (typeof REACH_KINDS)[number];

export function reachKindOf({ route, needs }: Offer): ReachKind {
  if (route?.risky) return 'risky';
  if (route?.fatigue) return 'fatigue';
  return needs?.[0] === 'run' ? 'run' : 'walk';
}

/** Every cell that a move can end on. Where the bases of a large figure overlap, the best kind shows. */
export function reachOf(offers: readonly Offer[]): Map<Cell, ReachKind> {
  const moves = offers.filter((offer) => offer.command.type === 'move' && !offer.refusal);
  const reach = new Map<Cell, ReachKind>();
  for (const kind of REACH_KINDS.toReversed()) {
    for (const move of moves.filter((offer) => reachKindOf(offer) === kind)) {
      for (const cell of move.cells ?? []) reach.set(cell, kind);
    }
  }
  return reach;
}
