import { resurrectionPrice } from '../../model/prices.ts';
import { campaignMessage } from '../campaign.messages.ts';
import { nameOf } from '../roster.ts';
import type { TownActionOf } from '../town-actions.ts';
import { refusePrice, type TownActionRule } from './rule.ts';

/** V9.8 */
export const resurrect: TownActionRule<TownActionOf<'resurrect'>> = {
  needsTown: true,
  whileFallen: true,
  refuse({ hero }) {
    if (hero.fate !== 'fallen') return campaignMessage('campaign.notFallen', { who: nameOf(hero) });
    return refusePrice(hero, resurrectionPrice(hero.cards.sheet), 'V9.8');
  },
  perform({ hero }) {
    const coins = resurrectionPrice(hero.cards.sheet);
    return {
      heroes: [{ ...hero, fate: 'alive', coins: hero.coins - coins }],
      line: campaignMessage('campaign.log.resurrected', { who: nameOf(hero), coins }),
    };
  },
};
