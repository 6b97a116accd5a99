import type { Face, Pack } from '../model/content/schema.ts';
import type { RolledDie } from '../model/events.ts';

export interface Luck {
  rolls: number;
  misses: number;
  expectedMisses: number;
  /** Damage, surges and enhancements, counting none from a roll that missed. */
  marks: number;
  expectedMarks: number;
  /** The share of games with the same dice that would have had fewer marks, by the normal approximation. */
  luckierThan: number;
}

const marksOn = ({ damage = 0, surges = 0, enhancements = 0 }: Face): number =>
  damage + surges + enhancements;
const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);
const mean = (numbers: readonly number[]): number => sum(numbers) / Math.max(1, numbers.length);

/** Within 0.01 of the normal distribution everywhere. */
const shareBelow = (deviations: number): number => 1 / (1 + Math.exp(-1.702 * deviations));

function expectedOf(
  faces: Pack['dice'],
  roll: readonly RolledDie[],
): { hit: number; marks: number; variance: number } {
  const hitting = roll.map(({ die }) => faces[die].filter(({ miss }) => !miss).map(marksOn));
  const hit = hitting.reduce((chance, marks) => (chance * marks.length) / 6, 1);
  const meanIfHit = sum(hitting.map(mean));
  const varianceIfHit = sum(hitting.map((marks) => mean(marks.map((each) => each ** 2)) - mean(marks) ** 2));
  const marks = hit * meanIfHit;
  return { hit, marks, variance: hit * (varianceIfHit + meanIfHit ** 2) - marks ** 2 };
}

/** Sets what some rolls showed against what their dice give on average. */
export function luckOf(faces: Pack['dice'], rolls: readonly (readonly RolledDie[])[]): Luck {
  const shown = rolls.map((roll) => roll.map(({ die, face }) => faces[die][face] ?? {}));
  const hits = shown.filter((roll) => !roll.some(({ miss }) => miss));
  const expected = rolls.map((roll) => expectedOf(faces, roll));
  const marks = sum(hits.flat().map(marksOn));
  const expectedMarks = sum(expected.map((each) => each.marks));
  const spread = Math.sqrt(sum(expected.map(({ variance }) => variance)));
  return {
    rolls: rolls.length,
    misses: rolls.length - hits.length,
    expectedMisses: sum(expected.map(({ hit }) => 1 - hit)),
    marks,
    expectedMarks,
    luckierThan: spread > 0 ? shareBelow((marks - expectedMarks) / spread) : 0.5,
  };
}
