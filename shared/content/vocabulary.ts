/** The names that packs and scenarios may use. They are stored in saves, so none is ever renamed. */

export const TIERS = ['copper', 'silver', 'gold'] as const;
export type Tier = (typeof TIERS)[number];

export const ATTACK_TYPES = ['melee', 'ranged', 'magic'] as const;
export type AttackType = (typeof ATTACK_TYPES)[number];

export const DIE_IDS = ['red', 'blue', 'white', 'green', 'yellow', 'black', 'silver', 'gold'] as const;
export type DieId = (typeof DIE_IDS)[number];
export const POWER_DICE: readonly DieId[] = ['black', 'silver', 'gold'];

export const TOKEN_KINDS = ['burn', 'poison', 'stun', 'web'] as const;
export type TokenKind = (typeof TOKEN_KINDS)[number];

export const POTION_KINDS = ['healing', 'vitality', 'power'] as const;
export type PotionKind = (typeof POTION_KINDS)[number];

/** Each has a rank, which is 1 where the ability takes no number. */
export const ABILITY_IDS = [
  // Plain bonuses to an attack
  'damage',
  'range',
  'surges',
  'pierce',
  'sorcery',
  'reach',
  // On a hit
  'burn',
  'knockback',
  'poison',
  'stun',
  'web',
  // Monsters
  'aura',
  'breath',
  'command',
  'fly',
  'undying',
  // Heroes
  'closeMagicPierce',
  'magicDamage',
  'orderSwap',
  'painFuelled',
  'steadyHand',
  'threatWard',
  'tough',
  'wandererWard',
] as const;
export type AbilityId = (typeof ABILITY_IDS)[number];
