import { heroCard, tierAt } from '../../model/cards.ts';
import type { Item, Pack } from '../../model/content/schema.ts';
import { ATTACK_TYPES, type AttackType } from '../../model/content/vocabulary.ts';
import { MAX_TRAIT_DICE, TRAINED_DICE, TRAINING, type TrainedDie } from '../../model/prices.ts';
import type { Veteran } from '../../model/setup.ts';
import { isWithdrawn } from '../../rules/explore/withdrawn.ts';
import { bestOf, sumOf } from '../choosing.ts';
import type { Wearer } from '../heroes/loadout.ts';

type Traits = Veteran['traits'];

export const itemsInUse = (pack: Pack): Item[] => pack.items.filter((item) => !isWithdrawn(item));

export function wearerOf(pack: Pack, { hero, level, traits }: Veteran): Wearer {
  const card = heroCard(pack, hero);
  const { abilities, speed } = card;
  const tier = tierAt(level);
  return { tier, traits, abilities, faces: pack.dice, speed, card };
}

/** The type of attack with the most power behind it. */
export function mainTrait(traits: Traits): AttackType {
  const power = (type: AttackType): number =>
    sumOf(traits[type], (die) => TRAINED_DICE.indexOf(die as TrainedDie) + 1);
  return bestOf(ATTACK_TYPES, power) ?? 'melee';
}

/** The dice that these coins buy for one trait, the cheapest first, as each step adds as much (V10.4). */
export function trainingFor(
  traits: Traits,
  type: AttackType,
  coins: number,
): { bought: TrainedDie[]; traits: Traits } {
  const dice = [...traits[type]];
  const bought: TrainedDie[] = [];
  let left = coins;
  for (const die of TRAINED_DICE) {
    const { price, replaces } = TRAINING[die];
    while (left >= price && (replaces ? dice.includes(replaces) : dice.length < MAX_TRAIT_DICE)) {
      dice[replaces ? dice.indexOf(replaces) : dice.length] = die;
      bought.push(die);
      left -= price;
    }
  }
  return { bought, traits: { ...traits, [type]: dice } };
}

export const trainedWith = (traits: Traits, coins: number): Traits =>
  trainingFor(traits, mainTrait(traits), coins).traits;
