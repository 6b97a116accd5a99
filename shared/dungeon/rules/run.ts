import { lookAround } from './explore/reveal.ts';
import { freeEscorts } from './figures/escorts.ts';
import { updateHolds } from './figures/holds.ts';
import { noticeAmbushes } from './hazards/ambush.ts';
import { noticeRollers } from './hazards/rollers.ts';
import { settleLastingRules } from './quest/lasting.ts';
import { settleObjects } from './quest/objects.ts';
import { answerAhead } from './questions/standing.ts';
import { resolve } from './resolvers.ts';
import type { Step } from './step.ts';
import { moveOn } from './turns/move-on.ts';

/** Far above what any command needs. Past it, triggers are feeding each other. */
const EFFECT_BUDGET = 10_000;

/** All that follows from where figures now stand, and from what they see. */
function takeStock(step: Step): void {
  step.sightChanged = false;
  lookAround(step);
  noticeRollers(step);
  settleObjects(step);
  freeEscorts(step);
  noticeAmbushes(step);
  updateHolds(step);
}

function advance(step: Step): boolean {
  const { state } = step;
  if (state.result) return false;
  if (step.sightChanged) {
    takeStock(step);
    return true;
  }
  settleLastingRules(step);
  step.flushQueue();
  if (state.question) return answerAhead(step);
  const effect = state.pending.pop();
  if (!effect) return moveOn(step);
  resolve(step, effect);
  return true;
}

/** Resolves all that is pending, until a player must act or answer. */
export function run(step: Step): void {
  // A game may have been saved under rules that showed the heroes less.
  if (!step.sightChanged && !step.state.result) lookAround(step);
  for (let spent = 0; advance(step); spent++) {
    if (spent > EFFECT_BUDGET) throw new Error(`A step ran past its budget of ${EFFECT_BUDGET} effects`);
  }
  if (!step.state.question && step.state.triggerWork !== undefined) delete step.state.triggerWork;
}
