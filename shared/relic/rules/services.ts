import { FIGURES } from '../content/figures.ts';
import { affiliationOf, cardOf } from '../content/lookup.ts';
import type { Effect } from '../content/vocabulary.ts';
import { message } from '../messages/index.ts';
import type { Choice } from '../state.ts';
import { choice, pass, type Step } from '../step.ts';
import { type Resolvers, type TaskOf, tasksFor } from '../tasks.ts';
import { deckOf, discard, drawSeveral, shuffleBack, withdraw } from './decks.ts';
import { oddsOfTest } from './effects.ts';
import { takeAsset } from './gains.ts';
import { meansOf, spaceUnder } from './players.ts';

function buying(who: number, what: 'life' | 'power', n: number, price: number): Choice {
  const [cost, goods] = [n * price, { do: 'gain', what, n } as const];
  const tasks = tasksFor(who, [{ do: 'pay', n: cost }, goods]);
  return choice('buy', message('relic.offer.buySome', { what, n, cost }), tasks, {
    key: n,
    cost,
    effects: [goods],
  });
}

function sellPower(step: Step, task: TaskOf<'powerShop'>): void {
  const { who } = task;
  const { pile, discards } = deckOf(step.state, 'power');
  if (meansOf(step.state, step.player(who)) < FIGURES.powerPrice || pile.length + discards.length === 0)
    return;
  const { offer, tasks } = buying(who, 'power', 1, FIGURES.powerPrice);
  step.ask(who, message('relic.ask.powerShop'), [
    { offer, tasks: [...tasks, task] },
    pass('relic.offer.leave'),
  ]);
}

function heal(step: Step, { who }: TaskOf<'healing'>): void {
  const player = step.player(who);
  const affordable = Math.floor(meansOf(step.state, player) / FIGURES.healingPrice);
  const length = Math.min(affordable, FIGURES.trackLimit - player.life);
  const choices = Array.from({ length }, (_, index) => buying(who, 'life', index + 1, FIGURES.healingPrice));
  step.ask(who, message('relic.ask.healing'), [...choices, pass('relic.offer.leave')]);
}

function sellWargear(step: Step, task: TaskOf<'shop'>): void {
  const { state } = step;
  const { who } = task;
  const means = meansOf(state, step.player(who));
  const choices = state.offered
    .map((id) => cardOf(state, id))
    .filter(({ value }) => value <= means)
    .map(({ id, value: cost }) => {
      const tasks = tasksFor(who, [{ do: 'pay', n: cost }, { do: 'take', card: id }, task]);
      return choice('buy', message('relic.offer.buy', { cost }), tasks, { card: id, cost });
    });
  step.ask(who, message('relic.ask.wargearShop'), [...choices, pass('relic.offer.leave')]);
}

/** R3.4. */
function offerCrossing(step: Step, { who }: TaskOf<'cross'>): void {
  const { state } = step;
  const player = step.player(who);
  const space = spaceUnder(state, player).crossing;
  if (!space) return;
  const { crossingPrice: cost, crossingTest: target } = FIGURES;
  const cross: Effect = { do: 'goTo', space };
  const paying = tasksFor(who, [{ do: 'pay', n: cost }, cross]);
  const testing = tasksFor(who, [{ do: 'test', on: 'any', target, pass: [cross], fail: [] }]);
  const odds = oddsOfTest(state, player, 'any', target);
  const paid = choice('cross', message('relic.offer.pay', { cost }), paying, { key: 'pay', cost });
  step.ask(who, message('relic.ask.cross'), [
    pass('relic.offer.stayHere'),
    choice('cross', message('relic.offer.crossTest', { target }), testing, { key: 'test', odds }),
    ...(meansOf(state, player) >= cost ? [paid] : []),
  ]);
}

function offerChampions(step: Step, { who }: TaskOf<'champion'>): void {
  const { state } = step;
  const choices = deckOf(state, 'champion')
    .pile.map((id) => cardOf(state, id))
    .filter(({ affiliation }) => step.player(who).affiliations.includes(affiliation ?? ''))
    .map(({ id }) =>
      choice('take', message('relic.offer.keep'), [{ do: 'take', who, card: id }], { card: id }),
    );
  step.ask(who, message('relic.ask.champion'), choices);
}

function take(step: Step, { who, card: id }: TaskOf<'take'>): void {
  const { state } = step;
  const [player, card] = [step.player(who), cardOf(state, id)];
  if (card.type === 'champion') {
    withdraw(state, card);
    player.champions.push(id);
    step.tell(player, 'relic.log.champion', { card: card.name });
  } else {
    state.offered = state.offered.toSpliced(state.offered.indexOf(id), 1);
    takeAsset(step, player, card);
  }
}

/** One token of each affiliation at most (R4.7). An empty list stands for all nine. */
function offerAffiliations(step: Step, { who, among, source }: TaskOf<'join'>): void {
  const held = step.player(who).affiliations;
  const choices = step.state.pack.affiliations
    .filter(({ id }) => !held.includes(id) && (among.length === 0 || among.includes(id)))
    .map(({ id, name }) =>
      choice('take', message('relic.offer.name', { name }), [{ do: 'enlist', who, affiliation: id }], {
        key: id,
      }),
    );
  step.ask(who, message('relic.ask.join'), choices, source);
}

type Service = 'powerShop' | 'wargearShop' | 'healing' | 'cross' | 'champion' | 'join';

export const serviceResolvers: Resolvers<Step, Service | 'shop' | 'take' | 'clearOffer' | 'enlist'> = {
  powerShop: sellPower,
  healing: heal,
  wargearShop(step, { who }) {
    const { state } = step;
    state.offered = drawSeveral(step, 'wargear', FIGURES.wargearShown).map(({ id }) => id);
    state.shown = state.offered;
    step.queue(who, [{ do: 'shop' }, { do: 'clearOffer', shuffle: false }]);
  },
  shop: sellWargear,
  take,
  clearOffer({ state }, { shuffle }) {
    (shuffle ? shuffleBack : discard)(state, state.offered);
    state.offered = [];
  },
  cross: offerCrossing,
  champion: offerChampions,
  join: offerAffiliations,
  enlist(step, { who, affiliation }) {
    step.player(who).affiliations.push(affiliation);
    step.tell(step.player(who), 'relic.log.joins', { card: affiliationOf(step.state, affiliation).name });
  },
};
