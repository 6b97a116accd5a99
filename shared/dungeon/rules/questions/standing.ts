import { type GivenAnswer, STANDING_TOPICS, type StandingAnswer } from '../../model/standing.ts';
import type { Choice, DungeonState } from '../../model/state.ts';
import { rerollDice } from '../attack/reroll.ts';
import { botsPlay } from '../control.ts';
import { nameOf, partyMember } from '../figures/stats.ts';
import type { Step } from '../step.ts';
import { TOPICS } from './topics.ts';
import { Weighing } from './weighing.ts';

type Subject = Pick<StandingAnswer, 'figureId' | 'topic'>;

function holds(state: DungeonState, { ask, round, figureId, feat = '' }: GivenAnswer): boolean {
  if (ask === 'play') return partyMember(state, figureId)?.feats.includes(feat) ?? false;
  return ask !== 'notThisRound' || round === state.round;
}

/** The standing answers that have not run out. */
export const standingAnswers = (state: DungeonState): GivenAnswer[] =>
  state.standing?.filter((answer) => holds(state, answer)) ?? [];

/** Whose standing answers bear on the open question. Null if none can. */
export function subjectOf({ topic: name, hero, question, choices }: Weighing): Subject | null {
  const topic = STANDING_TOPICS.find((each) => each === name);
  // A guard that is not used at the last call is lost, so that call is always made.
  if (!topic || question.prompt.key === 'ask.guard.lastCall') return null;
  // A power that a player has called on is no interruption.
  if (topic === 'power' && choices.at(-1)?.label.key !== 'choice.noPower') return null;
  if (question.side === 'overlord') return { figureId: null, topic };
  return hero ? { figureId: hero.id, topic } : null;
}

export const usualAsking = ({ options }: DungeonState): StandingAnswer['ask'] =>
  options.fewerQuestions ? 'matters' : 'always';

/** When that player is asked that question, for now. */
export function askingOf(state: DungeonState, { figureId, topic }: Subject): StandingAnswer['ask'] {
  const given = standingAnswers(state).findLast(
    (answer) => answer.figureId === figureId && answer.topic === topic && answer.ask !== 'play',
  );
  return given?.ask ?? usualAsking(state);
}

export function usualChoice(weighing: Weighing, { topic }: Subject): Choice | undefined {
  return TOPICS[topic].usual?.(weighing) ?? weighing.choices[0];
}

function isWanted(weighing: Weighing, subject: Subject): boolean {
  const { matters, couldFell } = TOPICS[subject.topic];
  switch (askingOf(weighing.state, subject)) {
    case 'notThisRound':
    case 'never':
      return false;
    case 'matters':
      return matters?.(weighing) ?? true;
    case 'fell':
      return (couldFell ?? matters)?.(weighing) ?? true;
    default:
      return true;
  }
}

/** A card that its hero has said to play, and that would change something now. */
function readyCard(weighing: Weighing): Choice | undefined {
  const ready = standingAnswers(weighing.state).filter(({ figureId }) => figureId === weighing.hero?.id);
  return weighing.choices.find(
    (choice) =>
      choice.feat !== undefined &&
      ready.some(({ feat }) => feat === choice.feat) &&
      !weighing.changesNothing(choice),
  );
}

/** A person would be asked the open question, and not have it answered for them. */
export function isAsked(state: DungeonState): boolean {
  const weighing = state.question && new Weighing(state, state.question);
  const subject = weighing && subjectOf(weighing);
  return !weighing || !subject || isWanted(weighing, subject);
}

function giveUsualAnswer(step: Step, weighing: Weighing, subject: Subject): void {
  const { question, hero } = weighing;
  const who = hero ? nameOf(step.state, hero) : '';
  step.log('log.notAsked', { who, side: question.side, topic: subject.topic });
  if (question.kind === 'reroll') {
    const dice = TOPICS.reroll.matters?.(weighing) ? question.suggested : [];
    rerollDice(step, question.side, dice);
  } else {
    step.queue(...(usualChoice(weighing, subject)?.effects ?? []));
  }
}

/** Answers the open question for a person who need not be asked it. Bots answer for themselves. */
export function answerAhead(step: Step): boolean {
  const { state } = step;
  const { question } = state;
  if (!question || !(state.options.fewerQuestions || state.standing) || botsPlay(state, question.side))
    return false;
  const weighing = new Weighing(state, question);
  const subject = subjectOf(weighing);
  if (!subject) return false;
  const card = readyCard(weighing);
  if (card) step.queue(...card.effects);
  else if (isWanted(weighing, subject)) return false;
  else giveUsualAnswer(step, weighing, subject);
  state.question = null;
  return true;
}
