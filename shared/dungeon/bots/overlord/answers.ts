import type { Command } from '../../model/commands.ts';
import type { DungeonView, Offer } from '../../view/schema.ts';
import { bestOf } from '../choosing.ts';
import { figureIn, gap, partyIn } from '../figures.ts';
import { powerAnswer } from '../powers/choices.ts';
import { bestPlacing } from '../throwing.ts';
import { type ChoiceQuestion, firstAnswer, openOffers, questAnswer } from '../turn.ts';
import type { Skills } from './skills.ts';
import { bestWanderer } from './wanderers.ts';

function preferred(
  view: DungeonView,
  question: ChoiceQuestion,
  answers: Offer[],
  skills: Skills,
): Offer | undefined {
  const figure = figureIn(view, question.figureId);
  switch (question.topic) {
    case 'bossDodge':
      return skills.bossDodges ? answers.find(({ label }) => label.key === 'choice.bossDodge') : undefined;
    case 'quest':
      return questAnswer(view, answers);
    case 'wanderer':
      if (skills.plans) return bestWanderer(view, question, answers);
      return skills.isSpiteful ? answers[0] : answers.at(-1);
    case 'reclaim': {
      const heroes = partyIn(view).flatMap(({ cells }) => cells);
      return bestOf(answers, ({ cells = [] }) => gap(cells, heroes));
    }
    case 'knockback':
    case 'place':
      return skills.isSpiteful && figure?.side === 'heroes' ? bestPlacing(view, figure, answers) : undefined;
    default:
      return undefined;
  }
}

export function overlordAnswer(view: DungeonView, question: ChoiceQuestion, skills: Skills): Command {
  const answers = openOffers(view, 'choose');
  return (
    (powerAnswer(view, question, answers) ?? preferred(view, question, answers, skills))?.command ??
    firstAnswer(answers)
  );
}
