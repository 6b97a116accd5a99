import { firstAnswer, openOffers } from '../../bots/turn.ts';
import type { DungeonEvent } from '../../model/events.ts';
import { message } from '../../model/messages/index.ts';
import type { March } from '../../model/shortcuts.ts';
import type { MarchStop } from '../../model/vocabulary.ts';
import type { DungeonView } from '../../view/schema.ts';
import type { Controls } from '../sequence.ts';
import { marchNews } from './news.ts';
import { type MarchMove, marchMove } from './next-command.ts';
import { isUnknown } from './order.ts';

const seatOf = ({ members }: March, figureId: string | null): string | undefined =>
  members.find((member) => member.figureId === figureId)?.seat;

export function stopMarch(controls: Pick<Controls, 'log'>, march: March, reason: MarchStop): March {
  controls.log(message('log.marchStops', { reason }));
  return { ...march, stopped: reason };
}

/** With no enemy near, a familiar simply takes the advised perch. */
function familiarMove(controls: Controls, march: March, { question }: DungeonView): MarchMove {
  if (question?.kind !== 'choice' || question.topic !== 'familiar' || !question.figureId) return null;
  const seat = seatOf(march, question.figureId);
  if (seat === undefined) return null;
  return { figureId: question.figureId, command: firstAnswer(openOffers(controls.viewFor(seat), 'choose')) };
}

/** Marches on after these events, until something stops it or another player must act. */
export function runMarch(
  controls: Controls,
  march: March,
  latest: readonly DungeonEvent[],
): March | undefined {
  for (let events = latest; ; ) {
    const view = controls.viewFor('party');
    if (view.result) return undefined;
    const move =
      marchNews(view, march, events) ?? familiarMove(controls, march, view) ?? marchMove(view, march);
    if (move === null) return march;
    if (typeof move === 'string') {
      const hasFoundGoal = march.errand === 'unknown' && !isUnknown(view, march.to);
      return stopMarch(controls, march, hasFoundGoal ? 'arrived' : move);
    }
    const played = controls.play(seatOf(march, move.figureId) ?? '', move.command);
    if (!played) return stopMarch(controls, march, 'blocked');
    events = played;
  }
}
