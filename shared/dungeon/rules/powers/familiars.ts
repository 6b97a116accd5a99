import type { Cell } from '../../../grid/cell.ts';
import { isExplored } from '../../board/ground.ts';
import type { FamiliarSpec } from '../../model/powers/schema.ts';
import type { DungeonState, Figure } from '../../model/state.ts';
import { isHero } from '../figures/stats.ts';
import { type HeldPower, kitOf } from './kit.ts';

export interface Familiar extends HeldPower {
  spec: FamiliarSpec;
  cell: Cell;
}

/** The familiars that a hero's powers give. One that has no space of its own yet is on its owner's. */
export function familiarsOf(state: DungeonState, owner: Figure): Familiar[] {
  if (!isHero(owner)) return [];
  const { powers } = kitOf(state, owner);
  if (!powers.some(({ power }) => power.familiar)) return [];
  return powers.flatMap((held) => {
    const spec = held.power.familiar;
    const cell = owner.familiars?.[held.key];
    return spec
      ? { ...held, spec, cell: cell !== undefined && isExplored(state, cell) ? cell : owner.place.cell }
      : [];
  });
}

/** Before its owner walks off, each familiar gets its own space. One whose item has been put away loses it. */
export function settleFamiliars(state: DungeonState, owner: Figure): void {
  const familiars = familiarsOf(state, owner);
  if (isHero(owner) && (familiars.length > 0 || owner.familiars))
    owner.familiars = Object.fromEntries(familiars.map(({ key, cell }) => [key, cell]));
}
