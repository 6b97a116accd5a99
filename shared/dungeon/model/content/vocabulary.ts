/** The names that packs and scenarios may use. They are stored in saves, so none is ever renamed. */

export const TIERS = ['copper', 'silver', 'gold'] as const;
export type Tier = (typeof TIERS)[number];

export const ATTACK_TYPES = ['melee', 'ranged', 'magic'] as const;
export type AttackType = (typeof ATTACK_TYPES)[number];

export const DIE_IDS = [
  'red',
  'blue',
  'white',
  'green',
  'yellow',
  'black',
  'silver',
  'gold',
  'stealth',
] as const;
export type DieId = (typeof DIE_IDS)[number];
export const POWER_DICE: readonly DieId[] = ['black', 'silver', 'gold'];

export const TOKEN_KINDS = ['bleed', 'burn', 'curse', 'daze', 'poison', 'stun', 'web'] as const;
export type TokenKind = (typeof TOKEN_KINDS)[number];

export const POTION_KINDS = ['healing', 'vitality', 'power', 'invulnerability', 'invisibility'] as const;
export type PotionKind = (typeof POTION_KINDS)[number];

export const FEAT_DECKS = ['fighting', 'subterfuge', 'wizardry'] as const;
export type FeatDeck = (typeof FEAT_DECKS)[number];

/** Each has a rank, which is 1 where the ability takes no number. */
export const ABILITY_IDS = [
  // Plain bonuses
  'damage',
  'range',
  'surges',
  'pierce',
  'sorcery',
  'reach',
  'armour',
  'speed',
  // On a hit
  'bleed',
  'burn',
  'daze',
  'dazzle',
  'knockback',
  'leech',
  'poison',
  'stun',
  'swallow',
  'web',
  // Attacks on several figures
  'blast',
  'bolt',
  'breath',
  'leap',
  'sweep',
  // Dice and attacks
  'bash',
  'berserk',
  'darkPrayer',
  'morph',
  'quickShot',
  'swarm',
  // Those of the box's treasures
  'aimed',
  'doubleDamage',
  'extraToken',
  'fork',
  'nova',
  'shove',
  'threatDrain',
  'unerring',
  'unwieldy',
  // Defences
  'fear',
  'ghost',
  'ironskin',
  'regeneration',
  'shadowcloak',
  'stealth',
  'undying',
  'unstoppable',
  // Presence and movement
  'aura',
  'blackCurse',
  'command',
  'fly',
  'grapple',
  'soar',
  'treadIce',
  'trickster',
  // Heroes
  'bloodTrade',
  'closeMagicPierce',
  'falconer',
  'featChoice',
  'magicDamage',
  'mercy',
  'nimble',
  'orderSwap',
  'painFuelled',
  'steadyHand',
  'telekinesis',
  'threatWard',
  'tough',
  'unseenStrike',
  'wandererWard',
] as const;
export type AbilityId = (typeof ABILITY_IDS)[number];

/** The boxes of the printed game. */
export const BOXES = ['base', 'wellOfDarkness', 'altarOfDespair', 'tombOfIce', 'promo'] as const;
export type Box = (typeof BOXES)[number];
