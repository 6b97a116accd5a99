import { derived } from '../../core/memo.ts';
import type { Message } from '../../core/message.ts';
import { inEveryLanguage, type LocalText } from '../../core/text.ts';
import { message } from '../model/messages/index.ts';
import type { TriggerTrace } from '../model/quest-state.ts';
import type { Condition, Trigger } from '../model/scenario/trigger-schema.ts';
import type { DungeonState } from '../model/state.ts';
import { conditionText, triggerText } from '../reference/triggers/text.ts';
import { holds } from '../rules/quest/conditions.ts';
import { isInForce } from '../rules/quest/lasting.ts';
import type { Seat } from '../rules/seats.ts';
import type { DungeonView } from './schema.ts';

const sentencesOf = derived(({ scenario, pack }: DungeonState['setup']): LocalText[] =>
  scenario.triggers.map((trigger) =>
    inEveryLanguage((language) => triggerText(trigger, { scenario, pack, language, isBrief: true })),
  ),
);

const worded = ({ setup: { scenario, pack } }: DungeonState, condition: Condition): LocalText =>
  inEveryLanguage((language) => conditionText(condition, { scenario, pack, language, isBrief: true }));

/** One that waits for no event is judged as things stand. */
function watchedStatus(state: DungeonState, trigger: Trigger): Message | null {
  const failing = trigger.if.find((condition) => !holds(condition, { state, actor: null }));
  if (failing) return message('trace.unmet', { condition: worded(state, failing) });
  if (trigger.when === 'always') return message('trace.noFigure');
  return trigger.when === 'button' ? message('trace.offered') : null;
}

/** Why it has not fired, or has not fired again. */
function statusOf(state: DungeonState, trigger: Trigger, index: number, trace: TriggerTrace): Message | null {
  const { miss, fired } = trace;
  if (trigger.when === 'always' && isInForce(state, trigger, index)) return message('trace.holds');
  if (state.firedTriggers.includes(index)) return miss && message('trace.spent', { round: miss.round });
  if (['always', 'button', 'conditionsMet'].includes(trigger.when)) return watchedStatus(state, trigger);
  const failed = trigger.if[miss?.condition ?? -1];
  if (miss && failed) return message('trace.failed', { round: miss.round, condition: worded(state, failed) });
  return fired > 0 ? null : message('trace.waiting');
}

/** What each trigger has done in a trial game. It is for the author, at the host's own screen. */
export function traceView(state: DungeonState, seat: Seat): Pick<DungeonView, 'trace'> {
  const { trace, setup } = state;
  if (!trace?.length || !seat.referees) return {};
  return {
    trace: trace.flatMap((each, index) => {
      const [trigger, text] = [setup.scenario.triggers[index], sentencesOf(setup)[index]];
      if (!trigger || !text) return [];
      return [
        { text, fired: each.fired, round: each.lastRound, status: statusOf(state, trigger, index, each) },
      ];
    }),
  };
}
