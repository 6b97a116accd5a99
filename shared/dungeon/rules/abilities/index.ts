import { type AbilityId, POWER_DICE } from '../../model/content/vocabulary.ts';
import { heal } from '../figures/life.ts';
import type { Ability } from './ability.ts';
import { aura } from './aura.ts';
import { blast } from './blast.ts';
import { bloodTrade } from './blood-trade.ts';
import { closeMagicPierce } from './close-magic-pierce.ts';
import { bash, berserk, swarm } from './extra-dice.ts';
import { falconer } from './falconer.ts';
import { flatBonus } from './flat-bonus.ts';
import { bolt, breath } from './jets.ts';
import { knockback } from './knockback.ts';
import { leap } from './leap.ts';
import { leech } from './leech.ts';
import { magicDamage } from './magic-damage.ts';
import { morph } from './morph.ts';
import { painFuelled } from './pain-fuelled.ts';
import { blackCurse, command } from './presence.ts';
import { swallow } from './swallow.ts';
import { sweep } from './sweep.ts';
import { telekinesis } from './telekinesis.ts';
import { dazzle, poison, tokenOnHit } from './token-on-hit.ts';
import { tough } from './tough.ts';
import { undying } from './undying.ts';
import { unseenStrike } from './unseen-strike.ts';

export const ABILITIES: Record<AbilityId, Ability> = {
  damage: flatBonus('damage'),
  range: flatBonus('range'),
  surges: flatBonus('surges'),
  pierce: flatBonus('pierce'),
  sorcery: flatBonus('sorcery'),
  reach: flatBonus('reach'),
  // A figure's armour and speed read these two ranks themselves.
  armour: {},
  speed: {},

  bleed: tokenOnHit('bleed'),
  burn: tokenOnHit('burn'),
  daze: tokenOnHit('daze'),
  stun: tokenOnHit('stun'),
  web: tokenOnHit('web'),
  dazzle,
  knockback,
  leech,
  poison,
  swallow,

  blast,
  bolt,
  breath,
  leap,
  sweep,

  bash,
  berserk,
  darkPrayer: { perSurge: { damage: 1, range: 1 } },
  morph,
  quickShot: { attacksAgain: true },
  swarm,

  fear: { frightens: true },
  ghost: { ghostly: true },
  ironskin: { immuneTo: ['aura', 'blast', 'bleed', 'bolt', 'breath', 'burn', 'pierce', 'poison', 'sorcery'] },
  regeneration: { turnStarted: (step, { owner, rank }) => heal(step, owner, rank) },
  shadowcloak: { cloaks: true },
  stealth: { stealthy: true },
  undying,
  unstoppable: { immuneTo: ['daze', 'grapple', 'knockback', 'stun', 'web'] },

  aura,
  blackCurse,
  command,
  fly: { flies: true },
  grapple: { grapples: true },
  soar: { flies: true },
  treadIce: { treadsIce: true },
  trickster: { worsensTraps: true },

  bloodTrade,
  closeMagicPierce,
  falconer,
  featChoice: { picksFeats: true },
  magicDamage,
  mercy: { takesSurrender: true },
  nimble: { spoilsOneOf: ['red', 'blue', 'white', 'green', 'yellow', ...POWER_DICE], forbidsOrder: 'dodge' },
  orderSwap: { orderSwapCost: 2 },
  painFuelled,
  steadyHand: { rerollsOneOf: ['green', 'yellow', ...POWER_DICE] },
  telekinesis,
  threatWard: { threatIncome: (rank) => -rank },
  tough,
  unseenStrike,
  wandererWard: { wandererCost: (rank) => rank },
};
