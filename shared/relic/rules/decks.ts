import { randomBelow } from '../../core/random.ts';
import { cardOf } from '../content/lookup.ts';
import type { Card } from '../content/schema.ts';
import type { Deck, RelicState } from '../state.ts';
import type { Step } from '../step.ts';
import { removeOne } from './players.ts';

const NO_CARDS: Deck = { pile: [], discards: [] };

export const deckOf = (state: RelicState, name: string): Deck => state.decks[name] ?? NO_CARDS;

function setDeck(state: RelicState, name: string, deck: Deck): void {
  state.decks = { ...state.decks, [name]: deck };
}

/** The last card fills the gap, which keeps the saved patch small. */
function without(pile: readonly string[], index: number): string[] {
  const rest = pile.slice(0, -1);
  if (index < rest.length) rest[index] = pile.at(-1) ?? '';
  return rest;
}

/** An empty deck is rebuilt from its discards. Null if there are none either (R1.5). */
export function draw(step: Step, name: string): Card | null {
  const { state } = step;
  const deck = deckOf(state, name);
  const { pile, discards } = deck.pile.length > 0 ? deck : { pile: deck.discards, discards: [] };
  if (pile.length === 0) return null;
  const index = randomBelow(state, pile.length);
  setDeck(state, name, { pile: without(pile, index), discards });
  step.reveal();
  return cardOf(state, pile[index] ?? '');
}

export function drawSeveral(step: Step, name: string, count: number): Card[] {
  return Array.from({ length: count }, () => draw(step, name)).filter((card) => card !== null);
}

/** Takes a card that was chosen from its deck, and not drawn. */
export function withdraw(state: RelicState, { id, deck }: Card): void {
  const { pile, discards } = deckOf(state, deck);
  setDeck(state, deck, { pile: pile.filter((other) => other !== id), discards });
}

/** Takes one copy from the pile, or else from the discards. If both lack it, the game gains a copy. */
export function pullOut(state: RelicState, { id, deck }: Card): void {
  const { pile, discards } = deckOf(state, deck);
  if (pile.includes(id)) setDeck(state, deck, { pile: without(pile, pile.indexOf(id)), discards });
  else if (discards.includes(id))
    setDeck(state, deck, { pile, discards: without(discards, discards.indexOf(id)) });
}

/** Each card goes back to its own deck's pile of discards (R10.7). */
export function discard(state: RelicState, ids: readonly string[]): void {
  for (const id of ids) {
    const name = cardOf(state, id).deck;
    const { pile, discards } = deckOf(state, name);
    setDeck(state, name, { pile, discards: [...discards, id] });
  }
}

export function shuffleBack(state: RelicState, ids: readonly string[]): void {
  for (const id of ids) {
    const name = cardOf(state, id).deck;
    const { pile, discards } = deckOf(state, name);
    setDeck(state, name, { pile: [...pile, id], discards });
  }
}

export const cardsOn = (state: RelicState, space: string | null): Card[] =>
  (state.lying[space ?? ''] ?? []).map((id) => cardOf(state, id));

export function lay(state: RelicState, space: string, id: string): void {
  state.lying = { ...state.lying, [space]: [...(state.lying[space] ?? []), id] };
}

export function lift(state: RelicState, space: string | null, id: string): void {
  const { [space ?? '']: here = [], ...elsewhere } = state.lying;
  const rest = [...here];
  removeOne(rest, id);
  state.lying = rest.length > 0 ? { ...state.lying, [space ?? '']: rest } : elsewhere;
}
