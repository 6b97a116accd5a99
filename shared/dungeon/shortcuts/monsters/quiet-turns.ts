import { openOffers } from '../../bots/turn.ts';
import type { Command } from '../../model/commands.ts';
import type { DungeonState } from '../../model/state.ts';
import { seatNamed } from '../../rules/seats.ts';
import { viewOf } from '../../view/view.ts';
import { monstersToPlay, suggestionsFor } from './suggestions.ts';

/**
 * The seat for which the monsters that have yet to act now advance unasked: its player has said that they may, and
 * none of them could do more than move. A monster that the overlord has picked, or is playing, is left alone.
 */
export function advancingSeat(state: DungeonState, before: DungeonState, command: Command): string | null {
  const seat = state.monstersAdvanceFor;
  if (seat === undefined || state.result) return null;
  const isSameTurn = state.turn?.figureId === before.turn?.figureId && state.round === before.round;
  const isByHand = (command.type === 'activate' && before.phase === 'overlord') || isSameTurn;
  if (state.turn && isByHand && command.type !== 'letMonstersAdvance') return null;
  if (command.type === 'planMonsters' || command.type.startsWith('referee.')) return null;
  const suggestions = suggestionsFor(state, seatNamed(seat));
  const onlyMove = suggestions.every(({ commands }) => commands.every(({ type }) => type === 'move'));
  const isWholeTurn = suggestions.length > 0 && suggestions.length === monstersToPlay(state).length;
  if (!onlyMove || !isWholeTurn) return null;
  // A quest may give the overlord more to decide than monsters.
  return openOffers(viewOf(state, seatNamed(seat)), 'pressButton').length === 0 ? seat : null;
}
