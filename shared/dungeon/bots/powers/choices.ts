import { offersOf } from '../../view/offers-of.ts';
import type { DungeonView, Offer } from '../../view/schema.ts';
import { bestOf } from '../choosing.ts';
import { figureIn } from '../figures.ts';
import type { ChoiceQuestion } from '../turn.ts';
import { betterAction, clauseWorth, type Situation, SLIGHT_FEATS } from './worth.ts';

/** Below this, a power is not worth the click. */
const LEAST_WORTH = 0.05;

function bestUse(offers: readonly Offer[], situation: Situation): Offer | undefined {
  return bestOf(offers, ({ clause, figureId, gain }) => {
    const picked = figureIn(situation.view, figureId);
    const worth = clause ? clauseWorth(clause, situation, { picked, known: gain }) : 0;
    return worth > LEAST_WORTH ? worth : -Infinity;
  });
}

/** The active figure's best power just now. Its offer is refused if it only waits for an action to be declared. */
export function bestPower(situation: Situation): Offer | undefined {
  if (situation.owner.powers.length === 0) return undefined;
  const offers = offersOf(situation.view, 'usePower').filter(
    ({ refusal, clause }) => !refusal || (refusal.key === 'refuse.declareFirst' && clause?.cost?.movement),
  );
  return bestUse(offers, situation);
}

/** The answer to a question that a power asks, or that a power may answer. */
export function powerAnswer(
  view: DungeonView,
  { topic, figureId }: ChoiceQuestion,
  answers: readonly Offer[],
): Offer | undefined {
  const owner = figureIn(view, figureId);
  if (!owner) return undefined;
  const attack = view.attack?.attackerId === owner.id ? { hit: 0.8, isMelee: false } : null;
  switch (topic) {
    case 'spend':
      return bestUse(answers, { view, owner, attack });
    case 'power':
      return bestUse(answers, { view, owner, attack }) ?? answers.at(-1);
    case 'switchAction':
      return (
        answers.find(({ label }) => label.key === `offer.action.${betterAction({ view, owner })}`) ??
        answers.at(-1)
      );
    case 'changePotion':
      return answers.find(({ label }) => label.params?.potion === 'healing');
    case 'tradeFeat':
      return answers.find(({ feat }) => feat && SLIGHT_FEATS.includes(feat.does.kind)) ?? answers[0];
    default:
      return undefined;
  }
}
