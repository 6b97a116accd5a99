import { type MessageKey, message } from '../messages/index.ts';
import type { Player } from '../state.ts';
import type { Step } from '../step.ts';
import { nameOf } from './players.ts';

const SIDE_OF = { character: 'characters', nemesis: 'nemeses' } as const;

export function endGame(step: Step, winner: Player | null, why: MessageKey): void {
  const { state } = step;
  const reason = winner ? message(why, { who: nameOf(state, winner) }) : message(why);
  state.result = { side: winner ? SIDE_OF[winner.role] : 'nobody', winner: winner?.id ?? null, reason };
  state.pending = [];
  state.question = null;
  step.events.push(reason);
}
