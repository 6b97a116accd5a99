import type { Effect, EffectOf } from '../../model/effects.ts';
import { message } from '../../model/messages/index.ts';
import type { PowerUse } from '../../model/powers/use.ts';
import type { Choice, DungeonState, Figure } from '../../model/state.ts';
import { figureById, nameOf } from '../figures/stats.ts';
import type { Step } from '../step.ts';
import { castOf, contextOf } from './act.ts';
import { amountOf } from './amounts.ts';
import { conditionsHold, powerChoice, refuseUse, usesAt } from './use.ts';

type Landing = EffectOf<'wound.prevent'>['landing'];

const woundsOf = (landing: Landing): number =>
  landing.kind === 'blow.land' ? landing.blow.wounds : landing.wounds;

function lessened(landing: Landing, by: number): Landing {
  const wounds = Math.max(0, woundsOf(landing) - by);
  return landing.kind === 'blow.land'
    ? { ...landing, blow: { ...landing.blow, wounds } }
    : { ...landing, wounds };
}

const preventedBy = (state: DungeonState, { clause, cast }: PowerUse): number =>
  clause.does.reduce(
    (sum, action) => sum + (action.kind === 'prevent' ? amountOf(action.amount, contextOf(state, cast)) : 0),
    0,
  );

/** Offers the figure's powers against wounds that are about to land, again and again while any are left. */
export function offerPrevention(step: Step, figure: Figure, { landing }: EffectOf<'wound.prevent'>): void {
  const { state } = step;
  const wounds = woundsOf(landing);
  const other = figureById(state, landing.kind === 'blow.land' ? landing.blow.attackerId : landing.by);
  const uses =
    wounds > 0 ? usesAt(state, figure, 'aboutToBeWounded', { ...castOf(figure, other), lost: wounds }) : [];
  const choices = uses
    .filter((use) => conditionsHold(state, use) && !refuseUse(state, use) && preventedBy(state, use) > 0)
    .map((use): Choice => {
      const prevented = Math.min(wounds, preventedBy(state, use));
      const again: Effect = {
        kind: 'wound.prevent',
        figureId: figure.id,
        landing: lessened(landing, prevented),
      };
      return { ...powerChoice(use, [{ kind: 'power.use', use, pickedId: null }, again]), gain: prevented };
    });
  const prompt = message('ask.prevent', { who: nameOf(state, figure), wounds });
  step.ask({ topic: 'power', side: figure.side, figureId: figure.id, prompt }, [
    ...choices,
    { label: message('choice.takeIt'), effects: [landing] },
  ]);
}
