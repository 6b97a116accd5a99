import { botCommand } from '../bots/index.ts';
import { byId } from '../content/lookup.ts';
import type { Space } from '../content/schema.ts';
import { type MessageKey, message, relicMessages } from '../messages/index.ts';
import type { Offer, PlayerView, RelicView } from '../view/schema.ts';

/** Lessons follow from where the game stands, so no roll, undo or detour can skip one or leave a stale one. */

const hasRelic = ({ journey: [relic] }: PlayerView): boolean => relic !== undefined && relic.done >= relic.of;

/** What the learner is about: earning the relic, or the tier that it must be carried through. */
function aimOf(view: RelicView, me: PlayerView): 'hunt' | 'corner' | 'guardian' | 'path' {
  const { tier } = byId(view.spaces, me.space ?? '');
  if (tier === 'inner' || tier === 'centre') return 'path';
  if (!hasRelic(me)) return 'hunt';
  return tier === 'middle' ? 'guardian' : 'corner';
}

/** The lesson of a question such as `relic.ask.cross` is `relic.guide.cross`. That of a move also depends on the aim. */
function lessonKey(view: RelicView, me: PlayerView): MessageKey {
  const asked = view.question?.prompt.key.replace('relic.ask.', '');
  const keys = [`relic.guide.${asked}.${aimOf(view, me)}`, `relic.guide.${asked}`];
  return keys.find((key): key is MessageKey => key in relicMessages) ?? 'relic.guide.other';
}

function progressOn(view: RelicView, me: PlayerView, space: Space): number {
  if (aimOf(view, me) === 'hunt') return Number(space.tier === 'outer' && space.icons.length > 0);
  if (space.tier === 'inner') return 4;
  if (space.tier === 'middle') return space.exit?.kind === 'guardian' ? 3 : 2;
  return space.crossing ? 1 : 0;
}

function adviceOn(view: RelicView, me: PlayerView): Offer | undefined {
  const { offers, question, spaces } = view;
  const progress = ({ space }: Offer): number => progressOn(view, me, byId(spaces, space ?? ''));
  const named = (...ids: string[]): Offer | undefined => offers.find(({ id }) => ids.includes(id));
  if (offers.every(({ space }) => space)) return offers.toSorted((a, b) => progress(b) - progress(a))[0];
  if (question?.prompt.key === 'relic.ask.cross')
    return hasRelic(me) ? (named('cross:pay') ?? named('cross:test')) : named('pass');
  if (/Shop|healing|may$/.test(question?.prompt.key ?? '')) return named('pass');
  if (/move|path/.test(question?.prompt.key ?? '')) return offers[0];
  const command = botCommand({ ...view, options: { ...view.options, strength: 'normal' } }, 0);
  return command.type === 'choose' ? named(command.id) : undefined;
}

export function lessonFor(view: RelicView): RelicView['lesson'] {
  const me = view.players[view.question?.who ?? -1];
  if (!me?.space || view.offers.length === 0) return undefined;
  return { text: message(lessonKey(view, me)), advice: adviceOn(view, me)?.id ?? '' };
}
