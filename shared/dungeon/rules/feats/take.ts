import { randomBelow } from '../../../core/random.ts';
import { featCard } from '../../model/cards.ts';
import type { FeatDeck } from '../../model/content/vocabulary.ts';
import type { DungeonState, Hero } from '../../model/state.ts';
import type { Step } from '../step.ts';

export const cardsLeftIn = ({ featDeck, setup }: DungeonState, deck: FeatDeck): string[] =>
  featDeck.filter((id) => featCard(setup.pack, id).deck === deck);

/** Takes that card, or with none named a card at random. */
export function takeFeat(step: Step, hero: Hero, deck: FeatDeck, wanted: string | null): void {
  const { state } = step;
  const cards = cardsLeftIn(state, deck);
  const id = cards.length === 0 ? undefined : (wanted ?? cards[randomBelow(state, cards.length)]);
  if (id === undefined) return;
  if (wanted === null) step.exposed = 'roll';
  state.featDeck = state.featDeck.toSpliced(state.featDeck.indexOf(id), 1);
  hero.feats = [...hero.feats, id];
}
