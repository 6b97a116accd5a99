import type { DieId } from '../../model/content/vocabulary.ts';
import type { DungeonView } from '../../view/schema.ts';
import { Memo, perObject } from '../memo.ts';

export type DieFaces = DungeonView['dieFaces'];

export interface Throw {
  range: number;
  damage: number;
  surges: number;
  enhancements: number;
  chance: number;
}

const NO_DICE: Throw = { range: 0, damage: 0, surges: 0, enhancements: 0, chance: 1 };

function withDie(throws: readonly Throw[], faces: DieFaces[DieId]): Throw[] {
  const merged = new Map<string, Throw>();
  for (const before of throws) {
    for (const face of faces.filter(({ miss }) => !miss)) {
      const range = before.range + (face.range ?? 0);
      const damage = before.damage + (face.damage ?? 0);
      const surges = before.surges + (face.surges ?? 0);
      const enhancements = before.enhancements + (face.enhancements ?? 0);
      const key = `${range},${damage},${surges},${enhancements}`;
      const chance = (merged.get(key)?.chance ?? 0) + before.chance / faces.length;
      merged.set(key, { range, damage, surges, enhancements, chance });
    }
  }
  return [...merged.values()];
}

const throwsByDice = perObject((_faces: DieFaces) => new Memo<string, Throw[]>(500));

/** Every total that these dice can show with no X, and its chance. */
export function throwsOf(faces: DieFaces, dice: readonly DieId[]): Throw[] {
  const [last] = dice.slice(-1);
  if (last === undefined) return [NO_DICE];
  return throwsByDice(faces).get(dice.join(), () => withDie(throwsOf(faces, dice.slice(0, -1)), faces[last]));
}
