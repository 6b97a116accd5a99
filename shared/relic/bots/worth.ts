import type { Card } from '../content/schema.ts';
import type { Effect, Gain, Loss, TestBasis, Trait } from '../content/vocabulary.ts';
import { chanceToPass } from '../rules/odds.ts';
import type { PlayerView } from '../view/schema.ts';

/** A bot weighs everything in influence. */
const PRICES: Record<Gain | Loss, number> = {
  strength: 5,
  willpower: 5,
  cunning: 5,
  best: 5,
  worst: 5,
  life: 2,
  influence: 1,
  power: 2,
  infamy: 4,
  corruption: -3,
  level: 7,
  completed: 5,
  relic: 15,
  wargear: 4,
  nemesisCard: 3,
  seal: 10,
  trophy: 3,
  asset: 4,
  affiliation: 2.5,
};

function priceOf(me: PlayerView, what: Gain | Loss): number {
  if (what === 'life') return me.life >= 12 ? 0 : 8 / me.life;
  if (what === 'corruption') return -(1.5 + me.corruption.length ** 2 / 2);
  return PRICES[what];
}

function attributeFor({ attributes, influence }: PlayerView, on: TestBasis): number {
  if (on === 'influence') return influence;
  if (on === 'worst') return Math.min(...Object.values(attributes));
  return on === 'best' || on === 'any' ? Math.max(...Object.values(attributes)) : attributes[on];
}

function worthOfOne(me: PlayerView, effect: Effect): number {
  switch (effect.do) {
    case 'gain':
      return priceOf(me, effect.what) * effect.n;
    case 'lose':
      return (
        -priceOf(me, effect.what) *
        (effect.what === 'corruption' ? Math.min(effect.n, me.corruption.length) : effect.n)
      );
    case 'test': {
      const odds = chanceToPass({ sum: attributeFor(me, effect.on), dice: 1 }, effect.target);
      return odds * worthOf(me, effect.pass) + (1 - odds) * worthOf(me, effect.fail);
    }
    case 'choose':
      return Math.max(...effect.options.map((option) => worthOf(me, option)));
    case 'may':
      return me.influence < effect.cost ? 0 : Math.max(0, worthOf(me, effect.effects) - effect.cost);
    case 'roll':
      return (
        effect.results.reduce((sum, { effects }) => sum + worthOf(me, effects), 0) / effect.results.length
      );
    case 'when':
      return worthOf(me, effect.effects) / 2;
    case 'each':
      return (effect.whom === 'nemeses') === (me.role === 'nemesis')
        ? worthOf(me, effect.effects)
        : -worthOf(me, effect.effects) / 2;
    case 'healing':
      return Math.min(me.influence, 3) * Math.max(0, priceOf(me, 'life') - 1);
    case 'wargearShop':
      return me.influence >= 4 && me.assets.length < me.assetLimit ? 3 : 0;
    case 'powerShop':
      return me.influence >= 4 && me.handSize < me.powerLimit ? 1 : 0;
    case 'join':
      return PRICES.affiliation;
    case 'champion':
      return PRICES.relic;
    case 'missTurn':
      return -3;
    case 'teleport':
      return 1;
    case 'win':
      return 1000;
    default:
      return 0;
  }
}

export const worthOf = (me: PlayerView, effects: readonly Effect[]): number =>
  effects.reduce((sum, effect) => sum + worthOfOne(me, effect), 0);

function worthOfTrait(me: PlayerView, trait: Trait): number {
  if (trait.is === 'trigger') return worthOf(me, trait.effects) * 2;
  if (trait.is === 'forbid') return -3;
  const breadth = 'on' in trait && trait.on === 'any' ? 2.5 : 1;
  if ('n' in trait) return trait.n * breadth * (trait.is === 'battle' ? 2 : 1.2);
  return breadth * (trait.is === 'extraDie' ? 7 : 2.5);
}

/** What it is worth to hold a card. */
export function worthOfCard(me: PlayerView, card: Card): number {
  if (card.type === 'power') return 1 + card.value / 3;
  if (card.type === 'enemy' || card.type === 'agent') return card.value;
  if (card.type === 'mission') return card.id === me.mission?.card ? 1 + me.mission.progress : 1.5;
  const lasting = card.traits.reduce((sum, trait) => sum + worthOfTrait(me, trait), 0);
  return lasting + card.charges * 1.5 + (card.deck === 'relic' ? PRICES.relic : 0);
}
