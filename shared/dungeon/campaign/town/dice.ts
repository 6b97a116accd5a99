import type { Message } from '../../../core/message.ts';
import type { AttackType, DieId } from '../../model/content/vocabulary.ts';
import { DIE_RESALE, MAX_TRAIT_DICE, TRAINING } from '../../model/prices.ts';
import { campaignMessage } from '../campaign.messages.ts';
import { refuseUnlessShort } from '../company.ts';
import type { RosterHero } from '../records.ts';
import { nameOf } from '../roster.ts';
import type { TownActionOf } from '../town-actions.ts';
import { refusePrice, type TownActionRule } from './rule.ts';

function refuseUnlessHeld(hero: RosterHero, type: AttackType, die: DieId): Message | null {
  if (hero.traits[type].includes(die)) return null;
  return campaignMessage('campaign.noSuchDie', { who: nameOf(hero), type, die });
}

function refuseOneMore(hero: RosterHero, type: AttackType): Message | null {
  if (hero.traits[type].length < MAX_TRAIT_DICE) return null;
  return campaignMessage('campaign.traitFull', { who: nameOf(hero), type, limit: MAX_TRAIT_DICE });
}

/** V10.4 */
export const train: TownActionRule<TownActionOf<'train'>> = {
  needsTown: false,
  whileFallen: false,
  refuse({ hero }, { type, die }) {
    const { price, replaces } = TRAINING[die];
    const noRoom = replaces ? refuseUnlessHeld(hero, type, replaces) : refuseOneMore(hero, type);
    return noRoom ?? refusePrice(hero, price, 'V10.4');
  },
  perform({ hero }, { type, die }) {
    const { price, replaces } = TRAINING[die];
    const before = hero.traits[type];
    const dice = replaces ? before.with(before.indexOf(replaces), die) : [...before, die];
    return {
      heroes: [{ ...hero, coins: hero.coins - price, traits: { ...hero.traits, [type]: dice } }],
      line: campaignMessage('campaign.log.trains', { who: nameOf(hero), type, die, coins: price }),
    };
  },
};

/** V9.8 */
export const sellDie: TownActionRule<TownActionOf<'sellDie'>> = {
  needsTown: true,
  whileFallen: true,
  refuse: ({ hero }, { type, die }) => refuseUnlessShort(hero) ?? refuseUnlessHeld(hero, type, die),
  perform({ hero }, { type, die }) {
    const coins = DIE_RESALE[die];
    const dice = hero.traits[type].toSpliced(hero.traits[type].indexOf(die), 1);
    return {
      heroes: [{ ...hero, coins: hero.coins + coins, traits: { ...hero.traits, [type]: dice } }],
      line: campaignMessage('campaign.log.sellsDie', { who: nameOf(hero), type, die, coins }),
    };
  },
};
