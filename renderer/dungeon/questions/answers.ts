import type { Message } from '../../../shared/core/message.ts';
import type { DungeonView, Offer } from '../../../shared/dungeon/view/schema.ts';
import { offersOfType } from '../offers/offers.ts';

export interface Answer {
  offer: Offer;
  changes: Message[];
}

export const choiceOf = ({ command }: Offer): number | null =>
  command.type === 'choose' ? command.choice : null;

/** The answers to the open question, but for those that would change nothing. */
export function usefulAnswers(view: DungeonView): Answer[] {
  return offersOfType(view, 'choose').flatMap((offer) => {
    const advice = view.advice?.answers.find(({ choice }) => choice === choiceOf(offer));
    return advice?.idle ? [] : { offer, changes: advice?.changes ?? [] };
  });
}
