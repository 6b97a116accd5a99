import type { Item } from '../../model/content/schema.ts';
import type { Effect } from '../../model/effects.ts';
import { message } from '../../model/messages/index.ts';
import type { DungeonState, Figure } from '../../model/state.ts';
import { explainRoll, faceOf, powerRoll, rolledDice, rolledTotals } from '../dice.ts';
import type { Step } from '../step.ts';
import { isHero, isStanding, wornBy } from './stats.ts';

const wardOf = (state: DungeonState, figure: Figure): Item | undefined =>
  isHero(figure) && isStanding(figure) ? wornBy(state, figure).find((item) => item.ward) : undefined;

/** V6.3: queues a power die for each wound, and then `next`. Gives false if the figure has nothing to roll. */
export function rollsWard(step: Step, figure: Figure, wounds: number, next: Effect): boolean {
  const ward = wounds > 0 ? wardOf(step.state, figure) : undefined;
  if (ward) step.queue(powerRoll('heroes', message('choice.named', { name: ward.name }), wounds), next);
  return ward !== undefined;
}

function cancelledBy(state: DungeonState, { wardOn }: Item): number {
  if (!wardOn) return rolledTotals(state).surges;
  const faces = rolledDice(state).map((die) => faceOf(state.setup.pack, die));
  return faces.filter(
    ({ surges, enhancements }) =>
      !surges && (wardOn === 'noSurge' || Boolean(enhancements) === (wardOn === 'enhancement')),
  ).length;
}

/** The wounds that are left once the ward's dice are down. */
export function woundsPastWard(step: Step, figure: Figure, wounds: number): number {
  const ward = wardOf(step.state, figure);
  if (!ward) return wounds;
  const amount = Math.min(wounds, cancelledBy(step.state, ward));
  explainRoll(step, message('log.warded', { item: ward.name, amount }));
  return wounds - amount;
}
