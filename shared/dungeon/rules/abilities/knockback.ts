import type { Cell } from '../../../grid/cell.ts';
import { footprint } from '../../../grid/footprint.ts';
import { message } from '../../model/messages/index.ts';
import { isCollapsing } from '../../model/scenario/vocabulary.ts';
import type { Choice, DungeonState, Figure, Trap } from '../../model/state.ts';
import { woundsOnEntry } from '../../model/terrain.ts';
import { opponentOf } from '../../model/vocabulary.ts';
import { isLookout } from '../explore/zones.ts';
import { groundUnder } from '../figures/footing.ts';
import { freePlacesWithin } from '../figures/placement.ts';
import { cellsOf, isHero, isOnBoard, nameOf, sizeOf } from '../figures/stats.ts';
import type { Ability } from './ability.ts';

const KNOCKBACK_SPACES = 3;

function isKnownHazard(state: DungeonState, victim: Figure, cells: readonly Cell[]): boolean {
  const ground = groundUnder(state, victim, cells);
  const isSprung = ({ kind, detected, cells: own }: Trap): boolean =>
    detected && !isCollapsing(kind) && cells.some((cell) => own.includes(cell));
  return woundsOnEntry(ground) > 0 || state.traps.some(isSprung);
}

export const knockback: Ability = {
  hit(step, attacker, victim, _lost, shove) {
    if (victim.side === attacker.side) return;
    const further = shove > 0 ? { detail: { stage: 'further', subject: shove } } : {};
    step.queue({ kind: 'ability', ability: 'knockback', figureId: victim.id, ...further });
  },

  resume(step, victim, detail) {
    const { state } = step;
    if (!isOnBoard(victim)) return;
    const spaces = KNOCKBACK_SPACES + Number(detail?.subject ?? 0) - (cellsOf(state, victim).length - 1);
    const throws = freePlacesWithin(state, victim, spaces)
      // V8.7
      .filter((to) => !isHero(victim) || !isLookout(state, to.cell))
      .map((to): Choice => {
        const cells = footprint(sizeOf(state, victim), to);
        return {
          label: message(isKnownHazard(state, victim, cells) ? 'choice.knockIntoHarm' : 'choice.knockHere'),
          cells,
          victims: [victim.id],
          effects: [{ kind: 'place', figureId: victim.id, to }],
        };
      });
    const prompt = message('ask.knockback', { who: nameOf(state, victim) });
    step.ask({ topic: 'knockback', side: opponentOf(victim.side), figureId: victim.id, prompt }, [
      { label: message('choice.leaveInPlace'), effects: [] },
      ...throws,
    ]);
  },
};
