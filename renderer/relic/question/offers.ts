import type { Offer, PlayerView, RelicView } from '../../../shared/relic/view/schema.ts';

/** With more spaces in reach than this, they are picked on the board alone, unless they have a price. */
const MOST_SPACES_LISTED = 12;
const LAST_DIGIT = 9;

const isAsked = ({ question }: RelicView, name: string): boolean =>
  question?.prompt.key === `relic.ask.${name}`;

/** A use of one's own card. Shedding one is always open to a nemesis at the end of its turn. */
const isCardUse = (view: RelicView, { kind }: Offer): boolean =>
  kind === 'die' || kind === 'boost' || kind === 'play' || isAsked(view, 'endTurn');

/** One that must be read in full before it is picked: a sheet or a card. */
export const isLaidOut = (view: RelicView, offer: Offer): boolean =>
  offer.sheet !== undefined || (offer.card !== undefined && !isCardUse(view, offer));

/** It takes its player out of the game, so it has no key and asks twice. */
export const isFinal = (view: RelicView, { kind }: Offer): boolean =>
  kind === 'pass' && isAsked(view, 'corrupted');

/** The curtain hides a player's own hand, or the one that a duel has won them a look at. */
export const hasSecrets = (view: RelicView, { handSize }: PlayerView): boolean =>
  view.curtain !== null || handSize > 0 || isAsked(view, 'spoils');

/** The answer that Space gives: the roll, the end of the turn, or the only one that spends no card. */
export function mainOffer(view: RelicView): Offer | undefined {
  const plain = view.offers.filter((offer) => !(offer.card && isCardUse(view, offer)));
  const [first] = plain;
  if (plain.length === 1 && first && !isLaidOut(view, first)) return first;
  return plain.find(({ kind }) => kind === 'roll');
}

/** The answers that are rows of the panel, but for the main one. */
export function listedOffers(view: RelicView): Offer[] {
  const main = mainOffer(view);
  const rows = view.offers.filter((offer) => offer !== main && !isLaidOut(view, offer));
  return rows.length > MOST_SPACES_LISTED ? rows.filter(({ space, cost }) => !space || cost) : rows;
}

/** The digit that picks an offer. Those that are laid out come first, and a face has its own. */
export function digitOf(view: RelicView, offer: Offer): string | undefined {
  const digit =
    [...view.offers.filter((each) => isLaidOut(view, each)), ...listedOffers(view)].indexOf(offer) + 1;
  return digit <= LAST_DIGIT && !isFinal(view, offer) ? String(digit) : undefined;
}
