import type { Cell } from '../../../grid/cell.ts';
import type { Ranks } from '../../model/cards.ts';
import type { AbilityId } from '../../model/content/vocabulary.ts';
import type { Attack, DungeonState, Figure } from '../../model/state.ts';
import { AREAS } from '../abilities/areas.ts';
import { lookoutOf } from '../board.ts';
import { isSwallowed } from '../figures/stats.ts';
import type { Arm } from './arm.ts';
import { victimsUnder } from './targeting.ts';

/** The template that surges have bought once the dice are down, laid over the space that was aimed at. */
export function widenedBy(
  state: DungeonState,
  attacker: Figure,
  arm: Arm,
  { target, area: declared }: Pick<Attack, 'target' | 'area'>,
  bought: Ranks,
): { ability: AbilityId; cells: Cell[]; victims: Figure[] } | null {
  if (isSwallowed(attacker)) return null;
  // The sight of the attack has been settled already.
  const lookout = lookoutOf(state, attacker, 'pastFigures');
  for (const [id, extra] of bought) {
    const area = AREAS[id];
    if (!area || (declared !== null && declared !== id)) continue;
    const holder = { state, owner: attacker, rank: extra + (arm.ranks.get(id) ?? 0) };
    for (const aim of [target, ...area.aims(holder)]) {
      const template = area.templateAt(holder, aim, arm, lookout);
      if (!template || template.landing || (aim !== target && !template.cells.includes(target))) continue;
      return {
        ability: id,
        cells: template.cells,
        victims: victimsUnder(state, attacker, arm, id, template),
      };
    }
  }
  return null;
}
