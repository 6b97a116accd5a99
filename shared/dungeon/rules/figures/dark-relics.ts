import type { Message } from '../../../core/message.ts';
import { heroCard, itemCard } from '../../model/cards.ts';
import type { Item, Pack } from '../../model/content/schema.ts';
import { message } from '../../model/messages/index.ts';
import type { Hero } from '../../model/state.ts';
import type { Step } from '../step.ts';

export const isDarkRelic = ({ source }: Item): boolean => source === 'darkRelic';

/** B2.14: a dark relic cannot be put away, dropped, given or sold. */
export const refuseParting = (item: Item | undefined): Message | null =>
  item && isDarkRelic(item) ? message('refuse.bound', { item: item.name }) : null;

export const darkRelicSlot = (pack: Pack, { items }: Hero): number =>
  items.findIndex(({ id }) => isDarkRelic(itemCard(pack, id)));

/** One of the hero's dark relics leaves play. Gives false if there is none. */
export function breakDarkRelic(step: Step, hero: Hero): boolean {
  const { pack } = step.state.setup;
  const slot = darkRelicSlot(pack, hero);
  const held = hero.items[slot];
  if (!held) return false;
  hero.items = hero.items.toSpliced(slot, 1);
  step.log('log.unbound', { who: heroCard(pack, hero.id).name, item: itemCard(pack, held.id).name });
  return true;
}
