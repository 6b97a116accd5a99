import type { Cell } from '../../../grid/cell.ts';
import { gapBetween, isExplored, isObstacle, isWalledUp, spreadFrom } from '../../board/ground.ts';
import { stepsBetween } from '../../board/obstacles.ts';
import { message } from '../../model/messages/index.ts';
import type { FamiliarSpec } from '../../model/powers/schema.ts';
import type { Choice, DungeonState, Hero, Monster } from '../../model/state.ts';
import { cellsOf, isHero, isUnderWing } from '../figures/stats.ts';
import type { Ability } from './ability.ts';

const SKYE: FamiliarSpec = { speed: 5, flies: true };

/** Only walls and closed doors stop one that flies. The best perch is by the most monsters, then near its owner. */
export function perches(
  state: DungeonState,
  owner: Hero,
  from: Cell,
  { speed, flies }: FamiliarSpec,
): { cell: Cell; away: number; harried: Monster[] }[] {
  const admits = (cell: Cell): boolean => !(flies ? isWalledUp(state, cell) : isObstacle(state, cell));
  const reached: Cell[] = [];
  for (const [cell, steps] of spreadFrom(state, from, admits)) {
    if (steps > speed) break;
    if (steps === 0 || !isObstacle(state, cell)) reached.push(cell);
  }
  const near = state.monsters.filter((monster) => gapBetween(cellsOf(state, monster), [from]) <= speed + 1);
  // Beside its owner is better than on top of him.
  const away = (cell: Cell): number =>
    Math.abs((stepsBetween(state, owner.place.cell, cell) ?? Number.MAX_SAFE_INTEGER) - 1);
  return reached
    .map((cell) => ({
      cell,
      away: away(cell),
      harried: near.filter((monster) => isUnderWing(state, monster, cell)),
    }))
    .sort((a, b) => b.harried.length - a.harried.length || a.away - b.away);
}

/** V7.11. The familiar moves after its owner's turn, and with no monster on the board it simply follows. */
export const falconer: Ability = {
  turnEnding(step, owner) {
    const { state } = step;
    if (!isHero(owner) || owner.familiar === null) return;
    const from = isExplored(state, owner.familiar) ? owner.familiar : owner.place.cell;
    const choices = perches(state, owner, from, SKYE).map(
      ({ cell, harried }): Choice => ({
        label: message('choice.perch', { count: harried.length }),
        icon: 'hawk-emblem',
        cells: [cell],
        victims: harried.map(({ id }) => id),
        effects: [
          { kind: 'ability', ability: 'falconer', figureId: owner.id, detail: { stage: 'fly', to: cell } },
        ],
      }),
    );
    step.ask(
      { topic: 'familiar', side: 'heroes', figureId: owner.id, prompt: message('ask.familiar') },
      state.monsters.length > 0 ? choices : choices.slice(0, 1),
    );
  },
  resume(step, owner, detail) {
    if (!isHero(owner) || detail?.to === undefined || detail.to === owner.familiar) return;
    owner.familiar = detail.to;
    step.show({ kind: 'familiar', ownerId: owner.id, cell: detail.to });
  },
};
