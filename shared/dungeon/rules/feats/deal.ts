import { featCard, heroCard } from '../../model/cards.ts';
import { FEAT_DECKS, type FeatDeck } from '../../model/content/vocabulary.ts';
import type { Effect } from '../../model/effects.ts';
import { message } from '../../model/messages/index.ts';
import type { DungeonState, Hero } from '../../model/state.ts';
import { hasTrait } from '../abilities/held.ts';
import { nameOf } from '../figures/stats.ts';
import type { Step } from '../step.ts';
import { cardsLeftIn, takeFeat } from './take.ts';
import { featChoice } from './windows.ts';

const HAND_LIMIT = 4;
const PICKERS_HAND_LIMIT = 6;

/** The deck of each card that a hero is due: one for each starting skill on the sheet. */
function decksDue(state: DungeonState, hero: Hero, limit: number): FeatDeck[] {
  const { skills } = heroCard(state.setup.pack, hero.id);
  return FEAT_DECKS.flatMap((deck) => new Array<FeatDeck>(skills[deck]).fill(deck)).slice(0, limit);
}

/** V1.6. Gives the questions of those who pick their cards once the others are dealt (V7.7). */
export function dealFeats(step: Step, heroes: readonly Hero[]): Effect[] {
  const { state } = step;
  const pickers = heroes.filter((hero) => hasTrait(state, hero, 'picksFeats'));
  for (const hero of heroes.filter((each) => !pickers.includes(each))) {
    for (const deck of decksDue(state, hero, HAND_LIMIT)) takeFeat(step, hero, deck, null);
  }
  return pickers.flatMap((hero) =>
    decksDue(state, hero, PICKERS_HAND_LIMIT).map(
      (deck): Effect => ({ kind: 'feat.pick', figureId: hero.id, deck }),
    ),
  );
}

export function offerPick(step: Step, hero: Hero, deck: FeatDeck): void {
  const { state } = step;
  const taking = (feat: string | null): Effect[] => [{ kind: 'feat.take', figureId: hero.id, deck, feat }];
  const cards = [...new Set(cardsLeftIn(state, deck))].map((id) =>
    featChoice(featCard(state.setup.pack, id), taking(id)),
  );
  if (cards.length === 0) return;
  const prompt = message('ask.pickFeat', { who: nameOf(state, hero), deck });
  step.ask({ topic: 'pickFeat', side: 'heroes', figureId: hero.id, prompt, mayHideFeats: true }, [
    { label: message('choice.drawFeat'), icon: 'card-random', effects: taking(null) },
    ...cards,
  ]);
}
