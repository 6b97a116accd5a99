/** What one kind of terrain does. The rules, the bots, the checks and the importers all read it here. */
export interface TerrainRules {
  /** How a scenario's `terrain` rows write it. */
  character: string;
  /** Only a flying figure crosses it, and nobody stops on it. */
  blocksMovement?: true;
  blocksSight?: true;
  /** The movement points that a step onto it costs, if not 1. */
  entryCost?: number;
  jumpable?: true;
  /** Each step onto it, and each turn spent on it, wounds like a trap and gives a burn token. */
  burns?: { wounds: number };
  /** A figure falls in, pays to climb out, and sees little from inside. */
  sunken?: { wounds: number; climbCost: number };
  /** Each step onto it risks the rest of the turn. */
  slippery?: true;
  /** One sees into it, and out of it, only from the next space. */
  veils?: true;
  /** A figure with one space of its base on it has Shadowcloak. */
  cloaks?: true;
  /** A boulder or a crushing wall clears it. */
  crushable?: true;
  /** The threat that the overlord gains for each point of life that a hero loses there, or of fatigue spent. */
  threatPer?: { life: number; fatigue: number };
}

const ROWS = {
  rubble: { character: '#', blocksMovement: true, blocksSight: true, crushable: true },
  water: { character: '~', blocksMovement: true },
  pit: { character: 'o', jumpable: true, sunken: { wounds: 1, climbCost: 2 } },
  mud: { character: '%', entryCost: 2 },
  lava: { character: '^', jumpable: true, burns: { wounds: 1 } },
  ice: { character: '*', jumpable: true, slippery: true },
  tree: { character: 'T', blocksSight: true, entryCost: 2, cloaks: true },
  mist: { character: ':', blocksSight: true, veils: true },
  corrupted: { character: '!', threatPer: { life: 2, fatigue: 1 } },
} satisfies Record<string, TerrainRules>;

export type Terrain = keyof typeof ROWS;
export const TERRAIN: Readonly<Record<Terrain, TerrainRules>> = ROWS;
export const TERRAIN_KINDS = Object.keys(ROWS) as [Terrain, ...Terrain[]];

export const TERRAIN_BY_CHARACTER: Readonly<Record<string, Terrain>> = Object.fromEntries(
  TERRAIN_KINDS.map((kind) => [TERRAIN[kind].character, kind]),
);

/** A space's terrain, or nothing for plain floor. */
type Ground = Terrain | null | undefined;

const PLAIN_FLOOR: TerrainRules = { character: '.' };

export const terrainRules = (ground: Ground): TerrainRules => (ground ? TERRAIN[ground] : PLAIN_FLOOR);

export const blocksMovement = (ground: Ground): boolean => terrainRules(ground).blocksMovement === true;

/** It fills its space, so that neither a figure nor a line gets through. */
export const isSolid = (ground: Ground): boolean =>
  blocksMovement(ground) && terrainRules(ground).blocksSight === true;

/** Things stand here and there on its spaces, as trees do, where other terrain spreads in one sheet. */
export function isScattered(ground: Ground): boolean {
  const { blocksSight, veils } = terrainRules(ground);
  return blocksSight === true && !veils;
}

/** The wounds that a figure takes for coming onto it. */
export function woundsOnEntry(ground: Ground): number {
  const { burns, sunken } = terrainRules(ground);
  return (burns?.wounds ?? 0) + (sunken?.wounds ?? 0);
}

/** A figure can stand on it, and comes to no harm. */
export const isFirm = (ground: Ground): boolean => !blocksMovement(ground) && woundsOnEntry(ground) === 0;
