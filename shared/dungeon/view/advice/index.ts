import type { Message } from '../../../core/message.ts';
import { message } from '../../model/messages/index.ts';
import type { StandingAnswer } from '../../model/standing.ts';
import type { Choice, DungeonState } from '../../model/state.ts';
import { isAttackRoll, neededAfterMiss } from '../../rules/attack/early-miss.ts';
import { botsPlay } from '../../rules/control.ts';
import { nameOf } from '../../rules/figures/stats.ts';
import { type Forecast, heroesInPeril } from '../../rules/questions/forecast.ts';
import { askingOf, standingAnswers, subjectOf, usualChoice } from '../../rules/questions/standing.ts';
import { TOPICS } from '../../rules/questions/topics.ts';
import { Weighing } from '../../rules/questions/weighing.ts';
import { mayAct, playsFigure, type Seat, seesHand } from '../../rules/seats.ts';
import { attackStakes, rerollSets, sayForecast } from './fights.ts';
import type { Advice } from './schema.ts';
import { EXPLANATIONS } from './topics.ts';

/** The seat's own standing answers. One that names a card is as secret as the hand. */
export function standingFor(state: DungeonState, seat: Seat): StandingAnswer[] {
  return standingAnswers(state)
    .filter(({ figureId, feat }) => {
      if (figureId === null) return seat.sides.includes('overlord');
      if (feat !== undefined) return seesHand(state, seat, figureId);
      return seat.sides.includes('heroes') && playsFigure(state, seat, figureId);
    })
    .map(({ round: _round, ...answer }) => answer);
}

function standingOffered(weighing: Weighing): StandingAnswer[] {
  const subject = subjectOf(weighing);
  if (!subject) return [];
  const { matters, couldFell, mayBeLeft } = TOPICS[subject.topic];
  const now = askingOf(weighing.state, subject);
  const levels: StandingAnswer['ask'][] = ['notThisRound'];
  if (mayBeLeft) levels.push('never');
  if (couldFell) levels.push('fell');
  if (matters) levels.push('matters', 'always');
  return levels.filter((ask) => ask !== now).map((ask) => ({ ...subject, ask }));
}

/** What the heroes face if they do nothing about it. */
function unopposed(weighing: Weighing): Forecast | null {
  const { topic, question, choices } = weighing;
  if (question.side !== 'heroes') return null;
  if (weighing.isFeatAgainstAttack) return weighing.plain;
  if (topic === 'reroll') return weighing.afterReroll([]);
  return topic === 'shield' || topic === 'invulnerable'
    ? weighing.forecast(choices.at(-1)?.effects ?? [])
    : null;
}

function stakesOf(weighing: Weighing): Message[] {
  const { state, question, topic } = weighing;
  if (question.kind !== 'faces') return EXPLANATIONS[topic]?.stakes(weighing) ?? [];
  return isAttackRoll(state) ? attackStakes(state) : [];
}

function rerollsOf(weighing: Weighing): Advice['rerolls'] {
  const { state, question } = weighing;
  if (question.kind !== 'reroll') return [];
  return rerollSets(question.allowed, question.suggested, question.limit).map((dice) => ({
    dice,
    changes: sayForecast(state, weighing.afterReroll(dice)),
  }));
}

/** Null unless a person at this seat has a question to answer. */
export function adviceFor(state: DungeonState, seat: Seat): Advice | null {
  const { question } = state;
  if (!question || !mayAct(state, seat) || botsPlay(state, question.side)) return null;
  const weighing = new Weighing(state, question);
  const subject = subjectOf(weighing);
  const threatened = unopposed(weighing);
  const inPeril = threatened ? heroesInPeril(threatened) : [];
  const wantsAll = !subject || askingOf(state, subject) === 'always';
  const isShown = ({ feat }: Choice): boolean =>
    feat === undefined || seesHand(state, seat, question.figureId);
  const answers = weighing.choices.filter(isShown).map((choice) => ({
    choice: weighing.choices.indexOf(choice),
    changes: EXPLANATIONS[weighing.topic]?.changes?.(weighing, choice) ?? [],
    idle: !wantsAll && inPeril.length === 0 && weighing.changesNothing(choice),
  }));
  const warnings = inPeril.map((hero) => message('advice.peril', { who: nameOf(state, hero) }));
  const usual = subject && usualChoice(weighing, subject);
  return {
    stakes: [...stakesOf(weighing), ...warnings],
    grave: inPeril.length > 0,
    answers,
    rerolls: rerollsOf(weighing),
    standing: standingOffered(weighing),
    usual: usual ? weighing.choices.indexOf(usual) : null,
    afterMiss: neededAfterMiss(state),
    passes: !wantsAll && answers.filter(({ idle }) => !idle).length === 1,
  };
}
