import type { AbilityId } from '../../content/vocabulary.ts';
import type { Ability } from './ability.ts';
import { aura } from './aura.ts';
import { breath } from './breath.ts';
import { closeMagicPierce } from './close-magic-pierce.ts';
import { command } from './command.ts';
import { flatBonus } from './flat-bonus.ts';
import { knockback } from './knockback.ts';
import { magicDamage } from './magic-damage.ts';
import { painFuelled } from './pain-fuelled.ts';
import { poison, tokenOnHit } from './token-on-hit.ts';
import { tough } from './tough.ts';
import { undying } from './undying.ts';

export const ABILITIES: Record<AbilityId, Ability> = {
  damage: flatBonus('damage'),
  range: flatBonus('range'),
  surges: flatBonus('surges'),
  pierce: flatBonus('pierce'),
  sorcery: flatBonus('sorcery'),
  reach: flatBonus('reach'),
  burn: tokenOnHit('burn'),
  stun: tokenOnHit('stun'),
  web: tokenOnHit('web'),
  knockback,
  poison,
  aura,
  breath,
  command,
  fly: { flies: true },
  undying,
  closeMagicPierce,
  magicDamage,
  orderSwap: { orderSwapCost: 2 },
  painFuelled,
  steadyHand: { rerollsOneOf: ['green', 'yellow', 'black'] },
  threatWard: { threatIncome: (rank) => -rank },
  tough,
  wandererWard: { wandererCost: (rank) => rank },
};
