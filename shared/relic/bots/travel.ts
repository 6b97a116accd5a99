import { byId } from '../content/lookup.ts';
import type { Space } from '../content/schema.ts';
import type { Offer, PlayerView, RelicView } from '../view/schema.ts';
import { worthOf, worthOfCard } from './worth.ts';

/** By this level a bot makes for the centre. It grows bolder as the game drags on, or as a nemesis nears its goal. */
function isReady(view: RelicView, me: PlayerView): boolean {
  const hasRelic = me.assets.some(({ card }) => view.cards[card]?.deck === 'relic');
  const haste = Math.max(view.round / 15, ...view.players.map(({ infamy }) => infamy / 6));
  return hasRelic && me.level + haste >= 9 && me.life + haste >= 6;
}

/** How much a bot would like to be in the Middle tier rather than the Outer. */
export function pullInwards(view: RelicView, me: PlayerView): number {
  if (me.role === 'nemesis') return me.level >= 4 ? 1 : -1;
  if (isReady(view, me)) return 12;
  return me.level >= 7 ? 1 : -3;
}

function worthOfTier(view: RelicView, me: PlayerView, space: Space): number {
  const pull = pullInwards(view, me);
  if (space.tier === 'inner') return pull > 10 ? 100 : -100;
  if (space.tier === 'palace') return pull > 10 ? 0 : 10;
  if (space.tier === 'middle') return pull + (space.exit?.kind === 'guardian' && pull > 10 ? 3 : 0);
  if (space.tier === 'sol') {
    const isCourting =
      me.role === 'character' && me.champions.length === 0 && me.level >= 2 && me.id % 2 === 1;
    return isCourting && pull < 10 ? 3 : -3;
  }
  return space.crossing ? Math.max(0, pull * 0.7) : 0;
}

function worthOfCards(view: RelicView, me: PlayerView, space: Space, odds = 1): number {
  const cards = (view.lying[space.id] ?? [])
    .flatMap((id) => view.cards[id] ?? [])
    .filter(({ deck }) => (deck === 'imperium') === (me.role === 'nemesis'));
  const prizes = cards.map((card) => {
    if (card.type === 'encounter' || card.type === 'event') return worthOf(me, card.effects);
    return worthOfCard(me, card) + worthOf(me, card.reward);
  });
  const known = odds * prizes.reduce((sum, prize) => sum + prize, 0) - (1 - odds) * (1 + 10 / me.life);
  const unknown = Math.max(0, space.icons.length - cards.length);
  if (cards.length > 0 || unknown > 0) return known + unknown * (me.life > 2 ? 1 + me.level / 6 : 0);
  return me.role === 'nemesis' ? 3 : worthOf(me, space.effects);
}

export const worthOfAttack = (me: PlayerView, odds: number): number =>
  odds * (me.role === 'nemesis' ? 9 : 5) - (1 - odds) * (2 + 10 / me.life);

export function worthOfMove(view: RelicView, me: PlayerView, offer: Offer): number {
  const space = byId(view.spaces, offer.space ?? '');
  const goal = view.cards[me.mission?.card ?? '']?.goal;
  const errand = goal?.to === 'visit' && goal.spaces.includes(space.id) ? 8 : 0;
  const lasting = worthOfTier(view, me, space) + errand - (offer.cost ?? 0) / 2;
  if (offer.kind === 'jump') return lasting;
  const attack = offer.attackOdds === undefined ? -Infinity : worthOfAttack(me, offer.attackOdds);
  return lasting + Math.max(attack, worthOfCards(view, me, space, offer.odds));
}
