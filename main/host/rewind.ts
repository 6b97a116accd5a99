import { CONVERSION } from '../store/conversion.ts';
import type { Change, Head, History } from '../store/history.ts';
import type { StepFacts } from '../store/steps.ts';
import type { HostedGame } from './hosted-game.ts';
import { hostMessage } from './refusal.ts';

const UNDO_NOTES = { roll: 'log.host.rollUndone', reveal: 'log.host.revealUndone' } as const;

export interface Rewind extends Pick<StepFacts, 'side' | 'exposed'> {
  change: Change;
}

/** Undo stops at the start, and where the game was converted from an older version. */
export function canUndoFrom({ steps }: History, position: number): boolean {
  return position > 0 && steps.facts(position).side !== CONVERSION;
}

/** However many steps it crosses, a move through the history is one revision. */
function asOneMove({ head, write }: Change, history: History): Change {
  return { head: { ...head, revision: history.head.revision + 1 }, write };
}

function factsBetween({ steps }: History, from: Head, to: Head): StepFacts[] {
  return Array.from({ length: to.position - from.position }, (_, index) =>
    steps.facts(from.position + 1 + index),
  );
}

/** The head just after a person's last decision. If bots have played it all, the present one. */
function afterLastDecision(game: HostedGame, history: History): Head {
  for (let after = history.head; canUndoFrom(history, after.position); ) {
    const before = history.planUndo(null, after).head;
    if (game.botSeat(before.state) === null) return after;
    after = before;
  }
  return history.head;
}

/** Takes back a person's last decision, and all that bots have played since. `side` is that person's. */
export function planRewind(game: HostedGame, history: History): Rewind {
  const decided = afterLastDecision(game, history);
  const decision = history.steps.facts(decided.position);
  const undone = [decision, ...factsBetween(history, decided, history.head)];
  const exposed = undone.find((facts) => facts.exposed !== null)?.exposed ?? null;
  const change = history.planUndo(exposed && hostMessage(UNDO_NOTES[exposed]), decided);
  return { change: asOneMove(change, history), side: decision.side, exposed };
}

/** Puts back a step, and the bots' steps that followed it. */
export function planReplay(
  game: HostedGame,
  history: History,
): Pick<StepFacts, 'events'> & { change: Change } {
  let change = history.planRedo();
  while (change.head.position < change.head.lastStep && game.botSeat(change.head.state) !== null) {
    change = history.planRedo(change.head);
  }
  const events = factsBetween(history, history.head, change.head).flatMap((facts) => facts.events);
  return { change: asOneMove(change, history), events };
}
