import { message } from '../../model/messages/index.ts';
import type { DungeonState, Figure } from '../../model/state.ts';
import { clauseText } from '../../reference/powers/text.ts';
import { usesAt } from '../../rules/powers/use.ts';
import type { Offer } from '../schema.ts';

/** The powers that the active figure may use by choice. Two copies of an item make one offer. */
export function powerOffers(state: DungeonState, active: Figure): Offer[] {
  return usesAt(state, active, 'used')
    .filter((use, place, uses) => uses.findIndex(({ clause }) => clause === use.clause) === place)
    .map(({ key, index, name, icon, clause }) => ({
      label: message('choice.named', { name }),
      detail: message('choice.named', { name: clauseText(clause) }),
      icon,
      clause,
      command: { type: 'usePower', power: key, clause: index },
    }));
}
