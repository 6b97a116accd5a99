import type { Cell } from '../../../../grid/cell.ts';
import { areTouching } from '../../../board/board.ts';
import { isCloaked } from '../../../board/footing.ts';
import { groundOf } from '../../../board/state-ground.ts';
import { cellsUnder, jetsFrom } from '../../../board/templates.ts';
import { message } from '../../../model/messages/index.ts';
import type { Choice, DungeonState, Figure } from '../../../model/state.ts';
import { hasTrait, isImmune, sumOfRanks } from '../../abilities/held.ts';
import { withStealth } from '../../attack/pool.ts';
import { pieceOf } from '../../board.ts';
import { explainRoll, newRoll, rolledTotals } from '../../dice.ts';
import { wound } from '../../figures/life.ts';
import { cellsOf, isHero, nameOf, standingFigures } from '../../figures/stats.ts';
import type { Step } from '../../step.ts';
import { type Familiar, familiarsOf } from '../familiars.ts';
import { type ActionRules, askOf, resuming } from './rule.ts';

interface Breath {
  aim: Cell;
  cells: Cell[];
  victims: Figure[];
  /** The monsters under it, less two for each hero. */
  merit: number;
}

/** Each cone from that cell that catches a monster, the best first. */
export function breathsFrom(state: DungeonState, from: Cell): Breath[] {
  const ground = groundOf(state);
  const exposed = standingFigures(state).filter(
    (figure) =>
      !isImmune(state, figure, 'breath') &&
      (!isCloaked(ground, pieceOf(state, figure)) || areTouching(ground, [from], cellsOf(state, figure))),
  );
  return jetsFrom(ground, [from], 'cone')
    .map((jet) => {
      const cells = cellsUnder(ground, jet);
      const victims = exposed.filter((figure) => cellsOf(state, figure).some((cell) => cells.includes(cell)));
      const merit = victims.reduce((sum, victim) => sum + (isHero(victim) ? -2 : 1), 0);
      return { aim: jet.aim, cells, victims, merit };
    })
    .filter(({ victims }) => !victims.every(isHero))
    .sort((a, b) => b.merit - a.merit);
}

const familiarFrom = (state: DungeonState, owner: Figure, item: string | null): Familiar | undefined =>
  familiarsOf(state, owner).find((familiar) => familiar.item === item);

/** It has no weapon and no sheet, so only the dice count. Fear and Stealth work as against any attack. */
function landBreath(step: Step, owner: Figure, victims: readonly Figure[]): void {
  const { state } = step;
  const { miss, unseen, damage, enhancements, surges } = rolledTotals(state);
  const toll = victims.reduce((sum, victim) => sum + sumOfRanks(state, victim, 'frightens'), 0);
  if (miss || toll > surges) {
    explainRoll(step, miss ? message('log.miss') : message('log.feared', { toll }));
    return;
  }
  for (const victim of victims) {
    if (unseen && hasTrait(state, victim, 'stealthy'))
      explainRoll(step, message('log.unseen', { who: nameOf(state, victim) }));
    else wound(step, victim, damage + enhancements, 'attack', owner.id);
  }
}

export const familiarActions: ActionRules<'familiarBreath'> = {
  familiarBreath: {
    refuse(_, owner, { state, item }) {
      const familiar = familiarFrom(state, owner, item);
      return familiar && breathsFrom(state, familiar.cell).length > 0 ? null : message('refuse.noTarget');
    },
    each(step, action, owner, { state, item }) {
      const familiar = familiarFrom(state, owner, item);
      if (!familiar) return;
      const title = message('roll.attack', { who: familiar.power.name });
      const choices = breathsFrom(state, familiar.cell).map(({ aim, cells, victims }): Choice => {
        const friends = victims.filter(isHero).length;
        const counts = { enemies: victims.length - friends, friends };
        return {
          label: message('offer.areaAttack', { area: 'breath', ...counts, swoop: 'false' }),
          icon: 'dragon-breath',
          cells: [aim],
          area: cells,
          victims: victims.map(({ id }) => id),
          effects: [
            newRoll(owner.side, title, withStealth(state, action.dice, victims)),
            ...resuming(action, owner, { id: familiar.key, cell: aim }),
          ],
        };
      });
      askOf(step, owner, 'familiarBreath', choices);
    },
    resume(step, _, owner, { id, cell }) {
      const familiar = familiarsOf(step.state, owner).find(({ key }) => key === id);
      const breath = familiar && breathsFrom(step.state, familiar.cell).find(({ aim }) => aim === cell);
      if (breath) landBreath(step, owner, breath.victims);
    },
  },
};
