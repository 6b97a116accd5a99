import type { Command, Offer, PlayerView, RelicView } from '../view/schema.ts';
import { skillsIn } from './skills.ts';
import { pullInwards, worthOfAttack, worthOfFixedMove, worthOfMove } from './travel.ts';
import { worthOf, worthOfCard } from './worth.ts';

function worthOfOffer(view: RelicView, me: PlayerView, offer: Offer): number {
  const { kind, odds = 0, cost = 0, effects = [] } = offer;
  const card = view.cards[offer.card ?? ''];
  const held = card ? worthOfCard(me, card) : 1;
  switch (kind) {
    case 'roll':
      return odds;
    case 'die':
      if (view.question?.prompt.key === 'relic.ask.move') return worthOfFixedMove(view, me, card?.value ?? 0);
      return odds - skillsIn(view).worthwhileOdds;
    case 'boost':
      return odds - skillsIn(view).worthwhileOdds;
    case 'play':
      return worthOf(me, card?.effects ?? []) - 1.9;
    case 'move':
    case 'jump':
      return worthOfMove(view, me, offer);
    case 'attack':
      return worthOfAttack(me, odds) - 1;
    case 'duel':
      return offer.odds ?? me.life - 4.5;
    case 'fight':
      return odds;
    case 'evade':
      return 0.35 - odds;
    case 'option':
      return worthOf(me, effects) - cost * 0.7;
    case 'buy':
      if (card) return me.assets.length < me.assetLimit ? held - cost * 0.7 : -1;
      if (effects[0]?.do === 'gain' && effects[0].what === 'life') return me.life + cost <= 8 ? cost : -1;
      return me.handSize < me.powerLimit && me.influence >= cost ? 1 : -1;
    case 'cross':
      return pullInwards(view, me) * (offer.odds ?? 1) - cost;
    case 'take':
      return held;
    case 'give':
      // A token is worth more than the influence that it stands for, as it also opens the Palace.
      if (view.question?.prompt.key === 'relic.ask.payWith') return cost > 0 ? 1 : 0;
      return (
        -held +
        (view.question?.prompt.key === 'relic.ask.nemesisCross'
          ? 2 * pullInwards(view, me) - (card ? 0 : 3)
          : 0)
      );
    case 'advance':
      return 2 + Number(offer.label.params?.n ?? 0) / 10;
    case 'face':
    case 'sheet':
    case 'explore':
    case 'pass':
      return 0;
  }
}

/** A small, repeatable wobble, so that close calls do not always fall the same way. */
function wobble(seed: number, index: number): number {
  const bits = Math.imul(seed ^ Math.imul(index + 1, 0x9e3779b1), 0x85ebca6b);
  return (Math.imul(bits ^ (bits >>> 15), 0xc2b2ae35) >>> 0) / 2 ** 32;
}

/** Takes the offer that is worth most, from the view of the player who is asked. */
export function botCommand(view: RelicView, seed: number): Command {
  const me = view.players[view.question?.who ?? -1];
  if (!me) throw new Error('A bot was asked to play with no question open');
  const { spaceError, choiceError } = skillsIn(view);
  let best = { id: '', worth: -Infinity };
  for (const [index, offer] of view.offers.entries()) {
    const spread = offer.space ? spaceError : choiceError;
    const worth = worthOfOffer(view, me, offer) + wobble(seed, index) * spread;
    if (worth > best.worth) best = { id: offer.id, worth };
  }
  return { type: 'choose', id: best.id };
}
