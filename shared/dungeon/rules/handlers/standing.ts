import { message } from '../../model/messages/index.ts';
import { isSameAnswer, type StandingAnswer } from '../../model/standing.ts';
import { partyMember } from '../figures/stats.ts';
import { standingAnswers, usualAsking } from '../questions/standing.ts';
import { TOPICS } from '../questions/topics.ts';
import { seesHand } from '../seats.ts';
import type { Handlers } from './handler.ts';

/** "Not this round" lies over a lasting answer, which holds again afterwards. A lasting one replaces both. */
function replaces(answer: StandingAnswer, older: StandingAnswer): boolean {
  if (answer.ask === 'notThisRound' || answer.ask === 'play' || older.ask === 'play')
    return isSameAnswer(answer, older);
  return answer.figureId === older.figureId && answer.topic === older.topic;
}

export const standing: Handlers<'setStanding'> = {
  setStanding: {
    side: (_state, { answer }) => (answer.figureId === null ? 'overlord' : 'heroes'),
    figure: ({ answer }) => answer.figureId ?? '',
    anytime: true,
    refuse(state, { answer: { figureId, topic, ask, feat } }, seat) {
      const hero = partyMember(state, figureId);
      if (figureId !== null && !hero) return message('refuse.noFigure');
      if (ask === 'never' && !TOPICS[topic].mayBeLeft) return message('refuse.notAnAnswer');
      if (ask !== 'play') return feat === undefined ? null : message('refuse.notAnAnswer');
      const isHeld = topic === 'feat' && seesHand(state, seat, figureId) && hero?.feats.includes(feat ?? '');
      return isHeld ? null : message('refuse.noSuchFeat');
    },
    perform({ state }, { answer, given }) {
      const others = standingAnswers(state).filter(
        (older) => !(given ? replaces(answer, older) : isSameAnswer(answer, older)),
      );
      const isKept = given && answer.ask !== usualAsking(state);
      state.standing = isKept ? [...others, { ...answer, round: state.round }] : others;
    },
  },
};
