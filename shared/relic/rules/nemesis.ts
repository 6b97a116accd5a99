import { isImperium } from '../content/lookup.ts';
import { message } from '../messages/index.ts';
import type { Player } from '../state.ts';
import { choice, pass, type Step } from '../step.ts';
import { tasksFor } from '../tasks.ts';
import { cardsOn } from './decks.ts';
import { deal } from './exploration.ts';
import { drawNemesisCard } from './gains.ts';
import { givingUp } from './losses.ts';
import { spaceUnder } from './players.ts';

/** From an Outer corner to the Middle, for anything that it can spare (R10.4). */
export function offerCrossing(step: Step, player: Player): void {
  const { state } = step;
  const { id: who, infamy, trophies, hand, assets } = player;
  const { crossing } = spaceUnder(state, player);
  if (!crossing) return;
  const cross = tasksFor(who, [{ do: 'goTo', space: crossing }]);
  const shamed = [...tasksFor(who, [{ do: 'lose', what: 'infamy', n: 1 }]), ...cross];
  const arsenal = assets.map(({ card }) => card);
  step.ask(who, message('relic.ask.nemesisCross'), [
    pass('relic.offer.stayHere'),
    ...(infamy > 0 ? [choice('give', message('relic.offer.giveInfamy'), shamed, { key: 'infamy' })] : []),
    ...givingUp(state, who, 'trophy', trophies, cross),
    ...givingUp(state, who, 'asset', arsenal, cross),
    ...givingUp(state, who, 'power', hand, cross),
  ]);
}

/** R10.5. */
export function exploreAsNemesis(step: Step, player: Player): void {
  const { state } = step;
  const space = spaceUnder(state, player);
  const lying = cardsOn(state, space.id).filter(isImperium).length;
  const tokens = state.tokens[space.id] ?? 0;
  let wanted = space.icons.length - lying;
  if (lying === 0 && tokens > 0) {
    wanted = tokens;
    state.tokens = { ...state.tokens, [space.id]: tokens - 1 };
  } else if (lying === 0 && wanted === 0) drawNemesisCard(step, player);
  while (wanted > 0 && deal(step, player, 'imperium')) wanted--;
}
