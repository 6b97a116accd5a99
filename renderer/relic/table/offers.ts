import type { Offer, PlayerView, RelicView } from '../../../shared/relic/view/schema.ts';

/** With more spaces in reach than this, they are picked on the board alone. */
const MOST_SPACE_BUTTONS = 6;

/** A use of one's own card, which is offered on that card. */
const isCardUse = ({ kind }: Offer): boolean => kind === 'die' || kind === 'boost' || kind === 'play';

/** Shedding a card is always open to a nemesis at the end of its turn, so it is not pressed on the player. */
export const isOnHand = (view: RelicView, offer: Offer): boolean =>
  isCardUse(offer) || (offer.card !== undefined && view.question?.prompt.key === 'relic.ask.endTurn');

/** One that must be read before it is picked: a sheet, a card, or effects. */
export const isLaidOut = (view: RelicView, offer: Offer): boolean =>
  !isOnHand(view, offer) &&
  (offer.sheet !== undefined || offer.card !== undefined || offer.kind === 'option');

/** The curtain hides a player's own hand, or the one that a duel has won them a look at. */
export const hasSecrets = ({ curtain, question }: RelicView, { handSize }: PlayerView): boolean =>
  curtain !== null || handSize > 0 || question?.prompt.key === 'relic.ask.spoils';

export function dockOffers(view: RelicView): Offer[] {
  const plain = view.offers.filter((offer) => !isOnHand(view, offer) && !isLaidOut(view, offer));
  const spaces = plain.filter(({ space }) => space);
  return spaces.length > MOST_SPACE_BUTTONS ? plain.filter(({ space }) => !space) : plain;
}

const LAST_DIGIT = 9;

/** The digit that picks an offer. Those that are laid out come first, then the dock's. */
export function digitOf(view: RelicView, offer: Offer): string | undefined {
  const digit =
    [...view.offers.filter((each) => isLaidOut(view, each)), ...dockOffers(view)].indexOf(offer) + 1;
  return digit <= LAST_DIGIT ? String(digit) : undefined;
}
