import { message } from '../../model/messages/index.ts';
import type { DungeonState, Question } from '../../model/state.ts';
import { isEnoughEntered, layEntered } from '../attack/early-miss.ts';
import { rerollDice } from '../attack/reroll.ts';
import { seesHand, sideToPlay } from '../seats.ts';
import type { Handlers } from './handler.ts';

function close(state: DungeonState): Question | null {
  const { question } = state;
  state.question = null;
  return question;
}

export const answers: Handlers<'choose' | 'reroll' | 'faces'> = {
  choose: {
    side: sideToPlay,
    anytime: true,
    refuse(state, { choice }, seat) {
      const { question } = state;
      const chosen = question?.kind === 'choice' ? question.choices[choice] : undefined;
      const isShown = chosen && (chosen.feat === undefined || seesHand(state, seat, question?.figureId));
      return isShown ? null : message('refuse.notAnAnswer');
    },
    perform(step, { choice }) {
      const question = close(step.state);
      if (question?.kind === 'choice') step.queue(...(question.choices[choice]?.effects ?? []));
    },
  },

  reroll: {
    side: sideToPlay,
    anytime: true,
    refuse({ question }, { dice }) {
      if (question?.kind !== 'reroll') return message('refuse.notAnAnswer');
      const allowed = new Set(dice.filter((index) => question.allowed.includes(index)));
      const isLegal = allowed.size === dice.length && dice.length <= question.limit;
      return isLegal ? null : message('refuse.badReroll', { limit: question.limit });
    },
    perform(step, { dice }) {
      const question = close(step.state);
      if (question) rerollDice(step, question.side, dice);
    },
  },

  faces: {
    side: sideToPlay,
    anytime: true,
    refuse(state, { faces }) {
      const { question } = state;
      if (question?.kind !== 'faces') return message('refuse.notAnAnswer');
      const count = question.roll.dice.length;
      return isEnoughEntered(state, question.roll, faces) ? null : message('refuse.badFaces', { count });
    },
    perform(step, { faces }) {
      const question = close(step.state);
      if (question?.kind === 'faces') layEntered(step, question.roll, faces);
    },
  },
};
