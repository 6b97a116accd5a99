import type { DungeonState, Figure } from '../model/state.ts';
import { AREAS } from '../rules/abilities/areas.ts';
import { armsOf, deliveryOf } from '../rules/attack/arm.ts';
import { afterDaze, gatheredDice } from '../rules/attack/pool.ts';
import { Reckoner } from '../rules/attack/reckoner.ts';
import { isEscort, isObject } from '../rules/figures/stats.ts';
import { portraitOf } from './portraits.ts';
import type { ArmView } from './schema.ts';

function armsFor(state: DungeonState, figure: Figure): ArmView[] {
  if (isEscort(figure) || isObject(figure)) return [];
  return armsOf(state, figure).map(({ choice, arm }) => {
    const areas: ArmView['areas'] = [];
    for (const [id, size] of arm.ranks) {
      const area = AREAS[id];
      if (area) areas.push({ shape: area.shape, size });
    }
    return {
      figureId: figure.id,
      choice,
      ...deliveryOf(arm),
      dice: afterDaze(figure, gatheredDice(state, figure, arm, []), arm.type !== 'melee'),
      terms: new Reckoner(state, figure, { arm, range: 0, victims: [] }).terms,
      areas,
    };
  });
}

/** Each way in which a figure could attack, with the numbers that it has where it now stands. */
export function armViews(state: DungeonState, figure: Figure): ArmView[] {
  const portrait = portraitOf(state, figure);
  portrait.arms ??= armsFor(state, figure);
  return portrait.arms;
}
