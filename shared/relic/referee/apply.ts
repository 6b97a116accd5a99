import { catalogueOf, isPath } from '../content/lookup.ts';
import type { Card, Space } from '../content/schema.ts';
import { type MessageKey, message } from '../messages/index.ts';
import { discard, lay, lift, pullOut } from '../rules/decks.ts';
import { endGame } from '../rules/ending.ts';
import { ownSheet } from '../rules/players.ts';
import { place, skipTo } from '../rules/travel.ts';
import type { Player, RelicState } from '../state.ts';
import type { Step } from '../step.ts';
import { giveCard, setCount, takeCard } from './holdings.ts';
import { countsOf, isInUse, mayHold, mayLie, mayStand, rangeOf } from './limits.ts';
import type { Ruling } from './rulings.ts';

/** A turn is about to begin, so no pending work names a card or a space. */
export const isCalm = ({ question, pending }: RelicState): boolean =>
  pending.length === 0 && ['relic.ask.move', 'relic.ask.path'].includes(question?.prompt.key ?? '');

const NEEDS_CALM: Ruling['type'][] = ['referee.move', 'referee.take', 'referee.affiliate', 'referee.lift'];
const IMPOSSIBLE = 'relic.refuse.ruling';

export const cardsInUse = ({ pack, options }: RelicState): Card[] =>
  pack.cards.filter(({ set }) => set === 'base' || options[set]);

const cardInUse = (state: RelicState, id: string): Card | undefined =>
  cardsInUse(state).find((card) => card.id === id);

const spaceInUse = ({ pack, options }: RelicState, id: string): Space | undefined =>
  pack.spaces.find((space) => space.id === id && isInUse(options, space));

function dropPending(state: RelicState): void {
  discard(state, state.offered);
  Object.assign(state, { offered: [], shown: [], pending: [], question: null, contest: null });
}

function ruleOnTurn(step: Step, type: 'referee.cancelPending' | 'referee.endTurn'): MessageKey | null {
  const { state } = step;
  const { turn } = state;
  const isSheetAwaited = state.players.some(({ space, eliminated }) => !space && !eliminated);
  if (!turn || isSheetAwaited) return 'relic.refuse.sheetFirst';
  dropPending(state);
  step.events.push(message(type === 'referee.endTurn' ? 'relic.ruling.endTurn' : 'relic.ruling.cancel'));
  if (type === 'referee.endTurn') turn.over = true;
  else skipTo(state, turn.who, turn.phase === 'movement' ? 'movement' : 'experience');
  return null;
}

function ruleOnSpace(step: Step, ruling: Extract<Ruling, { type: `referee.l${string}` }>): MessageKey | null {
  const { state } = step;
  const [space, card] = [spaceInUse(state, ruling.space), cardInUse(state, ruling.card)];
  if (!space || !card) return IMPOSSIBLE;
  const params = { card: card.name, space: space.name };
  if (ruling.type === 'referee.lay') {
    if (isPath(space) || !mayLie(card)) return IMPOSSIBLE;
    pullOut(state, card);
    lay(state, space.id, card.id);
    step.events.push(message('relic.ruling.lay', params));
    return null;
  }
  if (!state.lying[space.id]?.includes(card.id)) return IMPOSSIBLE;
  lift(state, space.id, card.id);
  discard(state, [card.id]);
  step.events.push(message('relic.ruling.lift', params));
  return null;
}

/** False if the ruling cannot be made. */
function ruleOnPlayer(step: Step, player: Player, ruling: Extract<Ruling, { who: number }>): boolean {
  const { state } = step;
  const sheet = ownSheet(state, player);
  switch (ruling.type) {
    case 'referee.set': {
      const { what, value } = ruling;
      const { least, most } = rangeOf(sheet, what);
      if (!countsOf(sheet).includes(what) || value < least || value > most) return false;
      setCount(player, what, value);
      step.tell(player, 'relic.ruling.set', { what, n: value });
      return true;
    }
    case 'referee.move': {
      const space = spaceInUse(state, ruling.space);
      if (!space || !mayStand(sheet, space)) return false;
      step.tell(player, 'relic.ruling.move');
      player.stalled = false;
      place(step, player, space.id);
      return true;
    }
    case 'referee.give': {
      const card = cardInUse(state, ruling.card);
      if (!card || !mayHold(sheet, card)) return false;
      giveCard(step, player, card);
      return true;
    }
    case 'referee.take':
      return takeCard(step, player, ruling.card);
    case 'referee.affiliate': {
      const { affiliation: id, held } = ruling;
      const affiliation = catalogueOf(state.pack.affiliations)[id];
      if (!affiliation?.id || player.role === 'nemesis' || player.affiliations.includes(id) === held)
        return false;
      player.affiliations = held
        ? [...player.affiliations, id]
        : player.affiliations.filter((own) => own !== id);
      step.tell(player, held ? 'relic.ruling.give' : 'relic.ruling.take', { card: affiliation.name });
      return true;
    }
    case 'referee.endGame':
      endGame(step, player, 'relic.result.referee');
      return true;
  }
}

function carryOut(step: Step, ruling: Ruling): MessageKey | null {
  if ('who' in ruling) {
    const player = step.state.players[ruling.who];
    return player?.space && ruleOnPlayer(step, player, ruling) ? null : IMPOSSIBLE;
  }
  return 'space' in ruling ? ruleOnSpace(step, ruling) : ruleOnTurn(step, ruling.type);
}

/** Carries a ruling out, or says why it cannot be. */
export function applyRuling(step: Step, ruling: Ruling): MessageKey | null {
  const { state } = step;
  const wasCalm = isCalm(state);
  if (NEEDS_CALM.includes(ruling.type) && !wasCalm) return 'relic.refuse.notCalm';
  const refusal = carryOut(step, ruling);
  if (!refusal && wasCalm && state.question) {
    // The answers depend on the hand and the space, so they are worked out again.
    step.queue(state.question.who, [{ do: 'move.ask' }]);
    state.question = null;
  }
  return refusal;
}
