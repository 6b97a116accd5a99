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
