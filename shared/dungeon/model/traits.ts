import type { AbilityId } from './content/vocabulary.ts';
import type { TerrainRules } from './terrain.ts';

interface TraitRules {
  /** The terrain that does nothing to its owner. */
  ignoresTerrain?(terrain: TerrainRules): boolean;
}

/** What a figure is, for movement, sight and being attacked. Powers grant traits, and the board reads them. */
const ROWS = {
  /** Crosses enemies and obstacles, and sets off no trap that stays on the map. A monster soars outdoors. */
  flies: { ignoresTerrain: () => true },
  treadsIce: { ignoresTerrain: ({ slippery }) => slippery === true },
  /** Only adjacent attackers affect it, and it blocks no sight. */
  cloaks: {},
  /** No melee attack from an adjacent space affects it. */
  ghostly: {},
  /** Attacks on it add the stealth die. */
  stealthy: {},
  /** An attack on it misses unless as many surges as its rank are spent on that. */
  frightens: {},
  /** It holds as many enemies as its rank. */
  grapples: {},
  /** It has as many more attacks as its rank. */
  attacksAgain: {},
  /** The overlord picks as many of its dice as its rank. */
  picksDice: {},
  /** Enemies may cross its space, but not stop there. */
  givesWay: {},
  /** It makes no ranged attack on an adjacent figure. */
  keepsDistance: {},
  /** Only walls and closed doors stop its sight, and nothing is cloaked against it. */
  seesThrough: {},
  /** An enemy that steps next to it, or spends a turn there, takes as many wounds as its rank. */
  scorches: {},
  /** Each attack on it deals as many wounds fewer as its rank, but at least one. */
  shrugsOff: {},
  cannotDodge: {},
  /** Nothing takes any of its life. */
  invulnerable: {},
} satisfies Record<string, TraitRules>;

export type Trait = keyof typeof ROWS;
export const TRAITS: Readonly<Record<Trait, TraitRules>> = ROWS;
export const TRAIT_IDS = Object.keys(ROWS) as [Trait, ...Trait[]];

/** The immunities that the board reads, each with the ability that it wards off. */
export const RESISTANCES = {
  resistsScorching: 'aura',
  resistsBursts: 'blast',
  resistsBolts: 'bolt',
  resistsCones: 'breath',
  resistsGrapple: 'grapple',
  resistsPierce: 'pierce',
  resistsSorcery: 'sorcery',
} as const satisfies Record<string, AbilityId>;
type Resistance = keyof typeof RESISTANCES;
export const RESISTANCE_IDS = Object.keys(RESISTANCES) as Resistance[];

/** The rank of each trait that a figure has. */
export type Traits = Readonly<Partial<Record<Trait | Resistance, number | undefined>>>;

export const ignoresTerrain = (traits: Traits, terrain: TerrainRules): boolean =>
  TRAIT_IDS.some((trait) => traits[trait] && TRAITS[trait].ignoresTerrain?.(terrain));
