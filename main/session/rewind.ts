import { hostMessage } from '../rpc/refusal.ts';
import { CONVERSION } from '../store/conversion.ts';
import type { Change, Head, History } from '../store/history.ts';
import type { StepFacts } from '../store/steps.ts';
import { holdsSeating, type StepSeating, seatingIn } from './fit-to-seats.ts';
import type { HostedGame } from './hosted-game.ts';

const UNDO_NOTES = { roll: 'log.host.rollUndone', reveal: 'log.host.revealUndone' } as const;

/** A saved step, between its two heads. */
interface SavedStep extends StepFacts, StepSeating {
  before: Head;
  after: Head;
}

export interface Rewind extends Pick<StepFacts, 'side' | 'exposed'> {
  change: Change;
  /** The seats that each undone step took in. They must outlast it. */
  seated: { step: number; seats: string[] }[];
}

function stepBetween(game: HostedGame, { steps }: History, before: Head, after: Head): SavedStep {
  const facts = steps.facts(after.position);
  return { ...facts, ...seatingIn(game, facts.events, before.state, after.state), before, after };
}

/** Latest first. It stops at the start, and where the game was converted from an older version. */
function* stepsBack(game: HostedGame, history: History, from: Head): Generator<SavedStep> {
  for (let after = from; after.position > 0 && history.steps.facts(after.position).side !== CONVERSION; ) {
    const before = history.planUndo(null, after).head;
    yield stepBetween(game, history, before, after);
    after = before;
  }
}

export function canUndoFrom(game: HostedGame, history: History, head: Head): boolean {
  if (head.position === 0) return false;
  const { side, events } = history.steps.facts(head.position);
  if (!holdsSeating(events)) return side !== CONVERSION;
  for (const step of stepsBack(game, history, head)) if (step.isMove) return true;
  return false;
}

const isDecision = (game: HostedGame, step: SavedStep): boolean =>
  step.isMove && game.botSeat(step.playedFrom) === null;

/** However many steps it crosses, a move through the history is one revision. */
function asOneMove({ head, write }: Change, history: History): Change {
  return { head: { ...head, revision: history.head.revision + 1 }, write };
}

/** Latest first, back to a person's last decision. If bots have played it all, back to their last move. */
function stepsToUndo(game: HostedGame, history: History): SavedStep[] {
  const steps: SavedStep[] = [];
  for (const step of stepsBack(game, history, history.head)) {
    steps.push(step);
    if (isDecision(game, step)) return steps;
  }
  return steps.slice(0, steps.findIndex(({ isMove }) => isMove) + 1);
}

/** Takes back a person's last decision, and all that bots have played since. `side` is that person's. */
export function planRewind(game: HostedGame, history: History): Rewind | null {
  const undone = stepsToUndo(game, history);
  const decision = undone.at(-1);
  if (!decision) return null;
  const exposed = undone.findLast((step) => step.exposed !== null)?.exposed ?? null;
  const change = history.planUndo(exposed && hostMessage(UNDO_NOTES[exposed]), decision.after);
  const seated = undone.map(({ after, seats }) => ({ step: after.position, seats }));
  return { change: asOneMove(change, history), side: decision.side, exposed, seated };
}

/** Puts back a move, and all that followed it up to a person's next decision. */
export function planReplay(
  game: HostedGame,
  history: History,
): Pick<StepFacts, 'events'> & { change: Change } {
  const redone: SavedStep[] = [];
  let change: Change = { head: history.head, write() {} };
  while (change.head.position < change.head.lastStep) {
    const next = history.planRedo(change.head);
    const step = stepBetween(game, history, change.head, next.head);
    if (isDecision(game, step) && redone.some(({ isMove }) => isMove)) break;
    redone.push(step);
    change = next;
  }
  return { change: asOneMove(change, history), events: redone.flatMap(({ events }) => events) };
}
