import { playerAt } from './rules/players.ts';
import { peopleIn } from './seats.ts';
import type { RelicState } from './state.ts';

/**
 * The open question has a single answer, which the program gives for its player.
 * Where other people could learn from it that a hand holds nothing of use, the player is still asked.
 */
export function passesByItself(state: RelicState): boolean {
  const { question, options } = state;
  if (!options.autoPass || question?.choices.length !== 1 || question.choices[0]?.secret) return false;
  const couldUseHand =
    playerAt(state, question.who).hand.length > 0 && question.prompt.key !== 'relic.ask.endTurn';
  return !couldUseHand || peopleIn(state).length === 1;
}
