import type { Instruction } from '../../model/instructions.ts';
import { message } from '../../model/messages/index.ts';
import type { DungeonState, Hero } from '../../model/state.ts';
import { figureById, isStanding, nameOf, partyMember } from '../figures/stats.ts';
import type { Handlers } from './handler.ts';

/** It names nobody, or one who can still be followed or attacked. */
function makesSense(state: DungeonState, hero: Hero, instruction: Instruction): boolean {
  if (instruction.kind === 'hold') return true;
  const other = figureById(state, instruction.figureId);
  const side = instruction.kind === 'follow' ? 'heroes' : 'overlord';
  return other !== undefined && other.id !== hero.id && other.side === side && isStanding(other);
}

/** It lapses once its target is slain, or while its leader lies unconscious. */
export function instructionOf(state: DungeonState, hero: Hero): Instruction | null {
  const { instruction } = hero;
  const isBot = instruction && state.bots.heroes.includes(hero.id);
  return isBot && makesSense(state, hero, instruction) ? instruction : null;
}

export const instruct: Handlers<'instruct'> = {
  instruct: {
    side: () => 'heroes',
    // A bot's hero is nobody's own, so any of the heroes' players may speak to it.
    figure: () => '',
    anytime: true,
    refuse(state, { figureId, instruction }) {
      const hero = state.bots.heroes.includes(figureId) ? partyMember(state, figureId) : undefined;
      return hero && (!instruction || makesSense(state, hero, instruction))
        ? null
        : message('refuse.noFigure');
    },
    perform(step, { figureId, instruction }) {
      const { state } = step;
      const hero = partyMember(state, figureId);
      if (!hero) return;
      hero.instruction = instruction;
      const other = instruction && 'figureId' in instruction && figureById(state, instruction.figureId);
      step.log('log.instructed', {
        who: nameOf(state, hero),
        kind: instruction?.kind ?? 'none',
        other: other ? nameOf(state, other) : '',
      });
    },
  },
};
