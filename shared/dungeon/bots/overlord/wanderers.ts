import type { DungeonView, FigureView, Offer } from '../../view/schema.ts';
import { bestOf } from '../choosing.ts';
import { isShooter } from '../fight/arms.ts';
import type { ChoiceQuestion } from '../turn.ts';
import { prospectsOf } from './prospects.ts';

/** The attacks that a wanderer makes: on arriving, for each volley that it would last, and for keeping out of reach. */
const ATTACKS = { first: 0.6, perVolley: 1.2, shooting: 3.5, perSpeed: 0.15 };
const USUAL_SPEED = 4;
/** What the wanderers of the rounds that the heroes spend on it would deal, for each volley that it would last. */
const DELAY_WORTH = 1;

function worthOf(view: DungeonView, monster: FigureView): number {
  const { punch, volley } = prospectsOf(view, monster);
  const volleys = Math.min(3, monster.life / Math.max(1, volley));
  const attacks =
    ATTACKS.first +
    ATTACKS.perVolley * volleys +
    (isShooter(view, monster) ? ATTACKS.shooting : 0) +
    ATTACKS.perSpeed * (monster.speed - USUAL_SPEED);
  return punch * attacks + DELAY_WORTH * volleys;
}

/** The kind that would do most harm to this very party. */
export function bestWanderer(
  view: DungeonView,
  { candidates = [] }: ChoiceQuestion,
  answers: readonly Offer[],
): Offer | undefined {
  const best = bestOf(candidates, ({ figure }) => worthOf(view, figure));
  return answers.find(({ command }) => command.type === 'choose' && command.choice === best?.choice);
}
