import type { Cell } from '../../grid/cell.ts';
import type { AttackType } from '../model/content/vocabulary.ts';
import { areTouching, type Ground, gapBetween, type Piece } from './board.ts';
import { isCloaked } from './footing.ts';
import type { Line, Lookout } from './sight.ts';

/** What soaring adds to the range of an attack to or from a figure. */
const SOARING_RANGE = 4;

/** How an attack is delivered. */
export interface Delivery {
  type: AttackType;
  /** The furthest that it reaches, or null for as far as the dice carry. */
  reach: number | null;
  /** A soaring attacker comes down for it. */
  swoops: boolean;
  /** It never falls short. */
  unerring?: boolean | undefined;
}

type Attacker = Pick<Piece, 'id' | 'cells' | 'soaring' | 'inside' | 'traits'>;
type Shelter = 'soaring' | 'ghost' | 'cloaked' | 'tooClose';

export interface Aim {
  /** The range that the roll must reach. It is 0 where range is ignored. */
  range: number;
  line: Line | null;
  obstacle: Shelter | 'outOfReach' | 'noSight' | null;
}

/** Why a figure is beyond an attack that would otherwise reach it. `centre` is a Blast's (V6.15). */
export function shelterOf(
  ground: Ground,
  attacker: Attacker,
  type: AttackType,
  victim: Piece,
  centre?: Cell,
): Shelter | null {
  if (attacker.inside !== null) return null;
  if (type === 'melee' && victim.soaring) return 'soaring';
  const isBeside = (): boolean => areTouching(ground, attacker.cells, victim.cells);
  if (type === 'melee' && victim.traits.ghostly && isBeside()) return 'ghost';
  if (type === 'ranged' && attacker.traits.keepsDistance && isBeside()) return 'tooClose';
  if (attacker.traits.seesThrough) return null;
  if (victim.id === attacker.id || !isCloaked(ground, victim) || isBeside()) return null;
  return centre !== undefined && gapBetween([centre], victim.cells) <= 1 ? null : 'cloaked';
}

/** The range that a roll must reach, to carry over so many spaces. */
export function rangeOver(
  spaces: number,
  attacker: Pick<Piece, 'soaring'>,
  { type, swoops, unerring }: Delivery,
  isVictimAloft: boolean,
): number {
  if (type === 'melee' || unerring) return 0;
  return spaces + ((attacker.soaring && !swoops) || isVictimAloft ? SOARING_RANGE : 0);
}

/** A plain attack on one figure. From inside a monster it needs no line (V6.11). */
export function aimAt(
  ground: Ground,
  lookout: Lookout,
  attacker: Attacker,
  delivery: Delivery,
  victim: Piece,
): Aim {
  if (attacker.inside !== null) return { range: 0, line: null, obstacle: null };
  const line = lookout.bestLine(attacker.cells, victim.cells);
  const range = rangeOver(line.range, attacker, delivery, victim.soaring);
  if (line.range > (delivery.reach ?? Infinity)) return { range, line, obstacle: 'outOfReach' };
  if (line.blockedAt !== null) return { range, line, obstacle: 'noSight' };
  return { range, line, obstacle: shelterOf(ground, attacker, delivery.type, victim) };
}
