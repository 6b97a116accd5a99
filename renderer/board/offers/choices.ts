import type { Command } from '../../../shared/dungeon/model/commands.ts';
import type { Action } from '../../../shared/dungeon/model/vocabulary.ts';
import type { Offer } from '../../../shared/dungeon/view/schema.ts';

/** One way to take an offer. */
export interface Choice {
  offer: Offer;
  declare: Action | undefined;
  command: Command;
}

/** The likeliest first. A refused offer has none. */
export function choicesOf(offer: Offer): Choice[] {
  if (offer.refusal) return [];
  if (!offer.needs?.length) return [{ offer, declare: undefined, command: offer.command }];
  return offer.needs.map((declare) => ({
    offer,
    declare,
    command: Object.assign({}, offer.command, { declare }),
  }));
}

/** A click plays at once unless there is a choice, or the walk to an attack would spend fatigue unasked. */
export function needsAsking(offers: readonly Offer[]): boolean {
  const [first, ...others] = offers.flatMap(choicesOf);
  return others.length > 0 || (first?.command.type === 'attack' && Boolean(first.offer.route?.fatigue));
}
