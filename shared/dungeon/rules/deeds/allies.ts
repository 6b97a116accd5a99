import type { Message } from '../../../core/message.ts';
import { areAdjacent } from '../../board/ground.ts';
import { message } from '../../model/messages/index.ts';
import type { Hero } from '../../model/state.ts';
import { refuseParting } from '../figures/dark-relics.ts';
import { itemInSlot, takeOut } from '../figures/inventory.ts';
import { heroById, isEscort, isOnBoard, nameOf } from '../figures/stats.ts';
import { tokenCount } from '../figures/tokens.ts';
import { shedding } from '../turns/lingering.ts';
import type { DeedRule, Doer } from './rule.ts';

function refuseAlly({ state, actor }: Doer<Hero>, ally: Hero | undefined): Message | null {
  if (!ally || ally.id === actor.id || !isOnBoard(ally) || isEscort(ally)) return message('refuse.noAlly');
  if (areAdjacent(state, [actor.place.cell], [ally.place.cell])) return null;
  return message('refuse.notBeside', { who: nameOf(state, actor), ally: nameOf(state, ally) });
}

export const give: DeedRule<'give'> = {
  price: { movement: 1 },

  refuse(doer, { slot, ally }) {
    if (!itemInSlot(doer.state, doer.actor, slot)) return message('refuse.noItem');
    return (
      refuseParting(itemInSlot(doer.state, doer.actor, slot)) ?? refuseAlly(doer, heroById(doer.state, ally))
    );
  },

  perform(step, hero, deed) {
    const { state } = step;
    const ally = heroById(state, deed.ally);
    const item = takeOut(step, hero, deed.slot);
    if (!ally || !item) return;
    step.log('log.gives', { who: nameOf(state, hero), item: item.name, ally: nameOf(state, ally) });
    step.queue({ kind: 'loot.receive', figureId: ally.id, item: item.id });
  },
};

/** V4.6 */
export const freeFromWeb: DeedRule<'freeFromWeb'> = {
  price: { attacks: 1 },

  refuse(doer, deed) {
    const ally = heroById(doer.state, deed.ally);
    return ally && tokenCount(ally, 'web') === 0 ? message('refuse.notWebbed') : refuseAlly(doer, ally);
  },

  perform(step, hero, deed) {
    const { state } = step;
    const ally = heroById(state, deed.ally);
    if (!ally) return;
    step.log('log.tearsWeb', { who: nameOf(state, hero), ally: nameOf(state, ally) });
    step.queue(...shedding(state, ally, 'web', hero));
  },
};
