import type { Phrase } from '../../../shared/core/text.ts';
import type { Command } from '../../../shared/dungeon/model/commands.ts';
import type { Offer } from '../../../shared/dungeon/view/schema.ts';
import { featWords } from '../../locales/feats.ts';
import { barWords } from '../../locales/play.ts';

type CommandType = Command['type'];

export interface OfferGroup {
  name: string;
  label: Phrase;
  icon: string;
  offers: Offer[];
}

export type Slot = Offer | OfferGroup;

export interface BarLayout {
  slots: Slot[];
  /** The large button at the end of the bar. */
  ending: Offer | undefined;
}

export const MAX_SLOTS = 7;

/** These have a place of their own: the party panel, a hero's sheet, a question or the game's menu. */
const ELSEWHERE: readonly CommandType[] = [
  'activate',
  'equip',
  'drop',
  'give',
  'setGuardMode',
  'choose',
  'retreat',
];
/** The first of these that is offered ends the bar. */
const ENDINGS: readonly CommandType[] = ['endTurn', 'endOverlordTurn'];

const MENUS: Partial<Record<CommandType, Omit<OfferGroup, 'offers'>>> = {
  order: { name: 'order', label: barWords.orderMenu, icon: 'flying-flag' },
  swapOrder: { name: 'swapOrder', label: barWords.swapMenu, icon: 'cycle' },
  playFeat: { name: 'playFeat', label: featWords.title, icon: 'card-play' },
  drink: { name: 'drink', label: barWords.drinkMenu, icon: 'health-potion' },
};

/** The last of these is the last to be pushed into the overflow menu. */
const URGENCY: readonly CommandType[] = ['playFeat', 'usePower', 'order', 'look', 'declare'];

const urgencyOf = ({ command }: Offer): number => URGENCY.indexOf(command.type);

/** A feat comes to the bar at the moment when it can be played, and is otherwise on its hero's sheet. */
const belongsOnBar = ({ cells, command, feat, refusal }: Offer): boolean =>
  !cells && !ELSEWHERE.includes(command.type) && !(feat && refusal);

export const isGroup = (slot: Slot): slot is OfferGroup => 'offers' in slot;
const offersIn = (slot: Slot): Offer[] => (isGroup(slot) ? slot.offers : [slot]);

function grouped(offers: Offer[]): Slot[] {
  const slots: Slot[] = [];
  for (const offer of offers) {
    const menu = MENUS[offer.command.type];
    const group = slots.filter(isGroup).find(({ name }) => name === menu?.name);
    if (group) group.offers.push(offer);
    else slots.push(menu ? { ...menu, offers: [offer] } : offer);
  }
  return slots;
}

/** Gives every offer that is not on the board a place, whatever its command. What does not fit goes in a menu. */
export function layOutBar(offers: readonly Offer[]): BarLayout {
  const mine = offers.filter(belongsOnBar).sort((a, b) => urgencyOf(b) - urgencyOf(a));
  const [ending] = ENDINGS.flatMap((type) => mine.filter((offer) => offer.command.type === type));
  const slots = grouped(mine.filter((offer) => offer !== ending));
  if (slots.length <= MAX_SLOTS) return { slots, ending };

  const overflow = slots.slice(MAX_SLOTS - 1).flatMap(offersIn);
  const more = { name: 'more', label: barWords.more, icon: 'hamburger-menu', offers: overflow };
  return { slots: [...slots.slice(0, MAX_SLOTS - 1), more], ending };
}
