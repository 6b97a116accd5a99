import { byId, cardOf, isImperium } from '../content/lookup.ts';
import type { Card } from '../content/schema.ts';
import { message } from '../messages/index.ts';
import { sourceOf } from '../source.ts';
import type { Choice, Player, RelicState, Turn } from '../state.ts';
import { choice, type Step } from '../step.ts';
import { type Resolvers, tasksFor } from '../tasks.ts';
import { oddsAgainstCards } from './battle.ts';
import { cardsOn, discard, lift } from './decks.ts';
import { foeGroups } from './foes.ts';
import { takeAsset } from './gains.ts';
import { removeOne, spaceUnder } from './players.ts';
import { covers, hasTrait, isForbidden } from './traits.ts';
import { skipTo } from './travel.ts';

/** A character deals with Threat cards, and a nemesis with Imperium cards. */
export const cardsFacing = (state: RelicState, player: Player): Card[] =>
  cardsOn(state, player.space).filter((card) => isImperium(card) === (player.role === 'nemesis'));

/** With no Threat card there, a character resolves the text box (R6.5). A nemesis ignores it (R10.1). */
export function beginEngagement(step: Step, player: Player): void {
  const { state } = step;
  if (player.role === 'nemesis' || cardsFacing(state, player).length > 0) return;
  const { tier, effects } = spaceUnder(state, player);
  player.stalled = false;
  if (tier !== 'centre') {
    step.queue(player.id, effects, sourceOf('space', player.space));
    return;
  }
  step.tell(player, 'relic.log.confronts');
  const { id, confrontation } = byId(state.pack.scenarios, state.scenario);
  step.queue(player.id, confrontation, sourceOf('scenario', id));
}

function mayEvade(state: RelicState, player: Player, { attribute }: Card): boolean {
  const isAble = hasTrait(
    state,
    player,
    (trait) => trait.is === 'evade' && covers(trait.on, attribute ?? ''),
  );
  return isAble && !isForbidden(state, player, 'evade');
}

function battleChoices(state: RelicState, player: Player, foes: Card[]): Choice[] {
  const cards = foes.map(({ id }) => id);
  const on = foes[0]?.attribute ?? 'any';
  const details = { key: on, odds: oddsAgainstCards(state, player, foes, player.space) };
  const offer = (kind: 'fight' | 'evade', work: 'battle.cards' | 'evade'): Choice =>
    choice(
      kind,
      message(`relic.offer.${kind}Group`, { on }),
      tasksFor(player.id, [{ do: work, cards }]),
      details,
    );
  const isEvadable = foes.every((foe) => mayEvade(state, player, foe));
  return isEvadable
    ? [offer('fight', 'battle.cards'), offer('evade', 'evade')]
    : [offer('fight', 'battle.cards')];
}

function askWhichFirst(step: Step, who: number, cards: Card[]): void {
  const choices = cards.map(({ id }) =>
    choice('take', message('relic.offer.resolve'), [{ do: 'resolve', who, card: id }], { card: id }),
  );
  step.ask(who, message('relic.ask.order'), choices);
}

/** The next of: events, foes, encounters, assets (R6.5, R10.6). */
export function engage(step: Step, player: Player, { dealtWith, tied = [] }: Turn): void {
  const { state } = step;
  const left = cardsFacing(state, player);
  for (const id of dealtWith) removeOne(left, cardOf(state, id));
  const ofType = (type: Card['type']): Card[] => left.filter((card) => card.type === type);
  const groups = foeGroups(state, player, player.space).filter(
    (foes) => !foes.every(({ id }) => tied.includes(id)),
  );
  const unfought = groups.filter((foes) => foes.some((foe) => left.includes(foe)));

  if (ofType('event').length > 0) {
    askWhichFirst(step, player.id, ofType('event'));
  } else if (unfought.length > 0) {
    const choices = unfought.flatMap((foes) => battleChoices(state, player, foes));
    state.shown = unfought.flat().map(({ id }) => id);
    step.ask(player.id, message('relic.ask.enemies'), choices);
  } else if (groups.length === 0 && ofType('encounter').length > 0) {
    askWhichFirst(step, player.id, ofType('encounter'));
  } else {
    for (const card of groups.length === 0 ? ofType('asset') : []) {
      lift(state, player.space, card.id);
      takeAsset(step, player, card);
    }
    skipTo(state, player.id, 'experience');
  }
}

export const engagementResolvers: Resolvers<Step, 'resolve' | 'evade'> = {
  resolve(step, { who, card }) {
    const { state } = step;
    const player = step.player(who);
    const { name, type, once, effects } = cardOf(state, card);
    if (type === 'event' || once) {
      lift(state, player.space, card);
      discard(state, [card]);
    } else state.turn?.dealtWith.push(card);
    if (!state.shown.includes(card)) state.shown = [card];
    step.tell(player, 'relic.log.resolves', { card: name });
    step.queue(who, effects, card);
  },
  evade(step, { who, cards }) {
    step.state.turn?.dealtWith.push(...cards);
    step.tell(step.player(who), 'relic.log.evades', { n: cards.length });
  },
};
