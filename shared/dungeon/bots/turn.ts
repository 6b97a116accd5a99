import type { Command, Deed } from '../model/commands.ts';
import { offersOf } from '../view/offers-of.ts';
import type { DungeonView, FigureView, Offer, QuestionView } from '../view/schema.ts';
import { tokensOn } from './figures.ts';

export type TurnView = NonNullable<DungeonView['turn']>;
export type ChoiceQuestion = Extract<QuestionView, { kind: 'choice' }>;

export const END_TURN: Command = { type: 'endTurn' };

/** The offers of one type that can be taken. */
export const openOffers = (view: DungeonView, type: Command['type']): Offer[] =>
  offersOf(view, type).filter(({ refusal }) => !refusal);

export const canWalk = (figure: FigureView): boolean =>
  tokensOn(figure, 'web') === 0 && figure.heldBy.length === 0 && figure.inside === null;

/** It may walk or attack, but not both. */
export const mustChoose = ({ exclusive }: TurnView): boolean =>
  exclusive.includes('movement') && exclusive.includes('attacks');

/** An offer's command, with the likeliest action declared if it needs one. */
export function commandOf({ command, needs }: Offer): Command {
  return needs ? { ...(command as Deed), declare: needs[0] } : command;
}

/** The answer that the rules recommend. */
export function firstAnswer(answers: readonly Offer[]): Command {
  const answer = answers.find(({ feat }) => !feat) ?? answers[0];
  if (!answer) throw new Error('The question has no answer');
  return answer.command;
}

/** Bots cannot read a quest's own question, so each round they try the next answer. */
export const questAnswer = ({ round }: DungeonView, answers: readonly Offer[]): Offer | undefined =>
  answers[Math.max(0, round - 1) % answers.length];
