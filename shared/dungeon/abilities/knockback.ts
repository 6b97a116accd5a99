import { footprint } from '../../grid/footprint.ts';
import { freePlacesWithin } from '../board/placement.ts';
import { cellsOf, isStanding, nameOf, sizeOf } from '../figures/stats.ts';
import { message } from '../messages/index.ts';
import type { Choice } from '../state.ts';
import { opponentOf } from '../vocabulary.ts';
import type { Ability } from './ability.ts';

const KNOCKBACK_SPACES = 3;

export const knockback: Ability = {
  hit(step, attacker, victim) {
    if (victim.side !== attacker.side)
      step.queue({ kind: 'ability', ability: 'knockback', figureId: victim.id });
  },

  resume(step, victim) {
    const { state } = step;
    if (!isStanding(victim)) return;
    const spaces = KNOCKBACK_SPACES - (cellsOf(state, victim).length - 1);
    const throws = freePlacesWithin(state, victim, spaces).map(
      (to): Choice => ({
        label: message('choice.knockHere'),
        cells: footprint(sizeOf(state, victim), to),
        effects: [{ kind: 'place', figureId: victim.id, to }],
      }),
    );
    const prompt = message('ask.knockback', { who: nameOf(state, victim) });
    step.ask({ topic: 'knockback', side: opponentOf(victim.side), figureId: victim.id, prompt }, [
      { label: message('choice.leaveInPlace'), effects: [] },
      ...throws,
    ]);
  },
};
