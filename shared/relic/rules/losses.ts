import { randomBelow } from '../../core/random.ts';
import { FIGURES } from '../content/figures.ts';
import { affiliationOf, cardOf, isRelic } from '../content/lookup.ts';
import type { Loss } from '../content/vocabulary.ts';
import { message } from '../messages/index.ts';
import type { Choice, Player, RelicState } from '../state.ts';
import { choice, type Step, secretly } from '../step.ts';
import { type Resolvers, type Task, type TaskOf, tasksFor } from '../tasks.ts';
import { discard } from './decks.ts';
import { vanquish } from './defeat.ts';
import { changeAttribute, isRanked } from './gains.ts';
import { removeAsset } from './hand.ts';
import { assetCards, countOf, looseAffiliations, removeOne } from './players.ts';
import { report } from './report.ts';

/** Choices to give up one of these cards or tokens, then to go on. */
export function givingUp(state: RelicState, who: number, what: Loss, ids: string[], after: Task[]): Choice[] {
  return ids.map((id) => {
    const tasks: Task[] = [{ do: 'give', who, what, id }, ...after];
    if (what === 'affiliation') {
      return choice('give', message('relic.offer.name', { name: affiliationOf(state, id).name }), tasks, {
        key: id,
      });
    }
    const open = choice('give', message('relic.offer.give'), tasks, { card: id });
    return what === 'power' ? secretly(open) : open;
  });
}

/** No effect takes a relic, a Champion or the token that it matches. */
function exposedTo(state: RelicState, player: Player, what: Loss): string[] {
  if (what === 'power') return player.hand;
  if (what === 'trophy') return player.trophies;
  if (what === 'affiliation') return looseAffiliations(state, player);
  return assetCards(state, player).flatMap((card) => (isRelic(card) ? [] : card.id));
}

/** A player picks among the face-up cards. One that is face down is taken blind. */
function shedCorruption(step: Step, player: Player, n: number, rest: Task[]): void {
  const { state } = step;
  const held = player.corruption;
  const faceUp = held.flatMap(({ card, active }) => (active ? card : []));
  if (n < held.length && faceUp.length > 0) {
    const prompt = message('relic.ask.lose', { what: 'corruption' });
    step.ask(player.id, prompt, givingUp(state, player.id, 'corruption', faceUp, rest));
    return;
  }
  const count = Math.min(n, held.length);
  for (let shed = 0; shed < count; shed++) {
    discard(
      state,
      held.splice(randomBelow(state, held.length), 1).map(({ card }) => card),
    );
  }
  report(step, player, 'corruption', -count);
}

function lose(step: Step, { who, what, n: each, per, source }: TaskOf<'lose'>): void {
  const { state } = step;
  const player = step.player(who);
  const n = per ? each * countOf(state, player, per) : each;
  const rest: Task[] = n > 1 ? [{ do: 'lose', who, what, n: n - 1 }] : [];
  if (n === 0) return;
  if (isRanked(what)) {
    changeAttribute(step, player, what, -n);
  } else if (what === 'life' || what === 'influence' || what === 'infamy') {
    const lost = Math.min(n, player[what]);
    player[what] -= lost;
    report(step, player, what, -lost);
    if (player.life === 0) vanquish(step, player);
  } else if (what === 'corruption') {
    shedCorruption(step, player, n, rest);
  } else if (what === 'power' && player.hand.length <= n) {
    report(step, player, 'power', -player.hand.length);
    discard(state, player.hand.splice(0));
  } else {
    const choices = givingUp(state, who, what, exposedTo(state, player, what), rest);
    step.ask(who, message('relic.ask.lose', { what }), choices, source);
  }
}

function give(step: Step, { who, what, id }: TaskOf<'give'>): void {
  const { state } = step;
  const player = step.player(who);
  if (what === 'affiliation') {
    removeOne(player.affiliations, id);
    step.tell(player, 'relic.log.leaves', { card: affiliationOf(state, id).name });
    return;
  }
  if (what === 'asset') removeAsset(player, id);
  else if (what === 'trophy') removeOne(player.trophies, id);
  else if (what === 'power') removeOne(player.hand, id);
  else {
    const index = player.corruption.findIndex(({ card, active }) => active && card === id);
    player.corruption.splice(index, 1);
  }
  discard(state, [id]);
  if (what === 'power') step.tell(player, 'relic.log.discardsHidden');
  else step.tell(player, 'relic.log.discards', { card: cardOf(state, id).name });
}

function spend(step: Step, { who, n: price }: TaskOf<'spend'>): void {
  const player = step.player(who);
  // A referee may have lowered the purse since the price was offered.
  const n = Math.min(price, player.influence);
  player.influence -= n;
  step.tell(player, 'relic.log.pays', { n }, { kind: 'change', who, what: 'influence', n: -n });
}

/** R4.7: a player who holds a loose affiliation chooses between it and influence. */
function pay(step: Step, { who, n, source }: TaskOf<'pay'>): void {
  const { state } = step;
  const player = step.player(who);
  if (n === 0) return;
  const tokens = looseAffiliations(state, player).map((affiliation) => {
    const label = message('relic.offer.name', { name: affiliationOf(state, affiliation).name });
    return choice('give', label, tasksFor(who, [{ do: 'cash', affiliation, n }], source), {
      key: affiliation,
    });
  });
  if (player.influence < n) {
    step.ask(who, message('relic.ask.cash', { n: n - player.influence }), tokens, source);
    return;
  }
  const label = message('relic.offer.pay', { cost: n });
  const coins = choice('give', label, [{ do: 'spend', who, n }], { key: 'influence', cost: n });
  const prompt = message('relic.ask.payWith', { n, worth: FIGURES.affiliationWorth });
  step.ask(who, prompt, [coins, ...tokens], source);
}

/** The token goes towards the price, and what is over comes back as influence (R4.7). */
function cash(step: Step, { who, affiliation, n, source }: TaskOf<'cash'>): void {
  const player = step.player(who);
  removeOne(player.affiliations, affiliation);
  step.tell(player, 'relic.log.cashes', { card: affiliationOf(step.state, affiliation).name });
  const change = FIGURES.affiliationWorth - n;
  if (change > 0) {
    player.influence += change;
    report(step, player, 'influence', change);
  } else if (change < 0) {
    step.queue(who, [{ do: 'pay', n: -change }], source);
  }
}

export const lossResolvers: Resolvers<Step, 'lose' | 'give' | 'pay' | 'spend' | 'cash'> = {
  lose,
  give,
  pay,
  spend,
  cash,
};
