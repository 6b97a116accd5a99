import type { Message } from '../../../core/message.ts';
import { itemCard } from '../../model/cards.ts';
import type { Effect, EffectOf } from '../../model/effects.ts';
import { message } from '../../model/messages/index.ts';
import { isChange } from '../../model/powers/actions.ts';
import { durationOf, type EventMoment } from '../../model/powers/schema.ts';
import type { Cast, PowerUse } from '../../model/powers/use.ts';
import type { Choice, DungeonState, Figure } from '../../model/state.ts';
import { clauseText } from '../../reference/powers/text.ts';
import { cellsOf, iconOf, isStanding, isSwallowed, nameOf } from '../figures/stats.ts';
import type { Step } from '../step.ts';
import { actEffects, castOf, contextOf, figuresFor, refuseActions } from './act.ts';
import { allHold } from './conditions.ts';
import { payCost, refuseCost } from './costs.ts';
import { isOwn, kitOf } from './kit.ts';
import { isSpent, MOST_USES_A_TURN, markSpent } from './spent.ts';

export const POWER_ICON = 'star-swirl';

/** Each clause of a figure's powers that waits for this moment, with the name by which a command calls it. */
export function usesAt(
  state: DungeonState,
  figure: Figure,
  moment: EventMoment,
  cast: Cast = castOf(figure),
): (PowerUse & { index: number })[] {
  return kitOf(state, figure).powers.flatMap(({ key, power, item }) => {
    const icon = power.icon ?? (item === null ? POWER_ICON : itemCard(state.setup.pack, item).icon);
    return (power.clauses ?? []).flatMap((clause, index) =>
      clause.when === moment ? { key, index, name: power.name, icon, clause, cast: { ...cast, item } } : [],
    );
  });
}

export const conditionsHold = (state: DungeonState, { clause, cast }: PowerUse): boolean =>
  allHold(clause.if, contextOf(state, cast));

/** Its conditions aside, which are read at its moment. */
export function refuseUse(state: DungeonState, { key, clause, cast }: PowerUse): Message | null {
  const context = contextOf(state, cast);
  const { self } = context;
  if (!self || (!isStanding(self) && clause.when !== 'slain')) return message('refuse.noFigure');
  if (isSwallowed(self) && (clause.when === 'used' || clause.cost?.fatigue))
    return message('refuse.swallowed');
  if ((state.powersUsed ?? 0) >= MOST_USES_A_TURN) return message('refuse.powersSpent');
  if (clause.limit && isSpent(state, self.id, key))
    return message('refuse.powerSpent', { limit: clause.limit });
  // What it lends does not pile up, so there is no point in paying twice.
  const isLent = self.boons?.some((boon) => boon.key === `${self.id}/${key}/0`);
  if (isLent && clause.cost && isOwn(clause) && clause.does.every(isChange))
    return message('refuse.noChange');
  return (
    refuseCost(state, self, clause.cost ?? {}, cast.item) ??
    refuseActions(clause.does, figuresFor(clause.whom, context), context)
  );
}

export const powerChoice = ({ name, icon, clause }: PowerUse, effects: Effect[]): Choice => ({
  label: message('choice.named', { name }),
  detail: message('choice.named', { name: clauseText(clause) }),
  icon,
  clause,
  effects,
});

function pickChoices(state: DungeonState, use: PowerUse): Choice[] {
  const context = contextOf(state, use.cast);
  return figuresFor(use.clause.whom, context)
    .filter((figure) => !refuseActions(use.clause.does, [figure], context))
    .map((figure) => ({
      label: message('choice.named', { name: nameOf(state, figure) }),
      icon: iconOf(state, figure),
      cells: cellsOf(state, figure),
      figureId: figure.id,
      clause: use.clause,
      effects: [{ kind: 'power.use', use, pickedId: figure.id }],
    }));
}

/** Asks whatever its player has a say in, and then uses it. */
export function offerPower(step: Step, use: PowerUse): void {
  const { state } = step;
  const { self } = contextOf(state, use.cast);
  if (!self || refuseUse(state, use)) return;
  const { when, whom, cost = {}, optional } = use.clause;
  const picks = whom?.kind === 'group' && whom.pick === true;
  const isChosen = when === 'used' || when === 'rolled';
  const mayDecline = isChosen ? picks && !use.paid : optional === true || Object.values(cost).some(Boolean);
  const choices = picks
    ? pickChoices(state, use)
    : [powerChoice(use, [{ kind: 'power.use', use, pickedId: null }])];
  if (mayDecline)
    choices.push({ label: message(isChosen ? 'choice.neverMind' : 'choice.noPower'), effects: [] });
  const prompt = message(picks ? 'ask.powerOnWhom' : 'ask.power', {
    who: nameOf(state, self),
    power: use.name,
  });
  step.ask({ topic: 'power', side: self.side, figureId: self.id, prompt }, choices);
}

export function applyPower(step: Step, { use, pickedId }: EffectOf<'power.use'>): void {
  const { state } = step;
  const { key, name, clause, cast } = use;
  const context = contextOf(state, cast);
  const { self } = context;
  if (!self || refuseUse(state, use)) return;
  const figures = figuresFor(clause.whom, context).filter(({ id }) => id === (pickedId ?? id));
  if (!use.paid)
    step.log('log.usesPower', { who: nameOf(state, self), power: name, text: clauseText(clause) });
  payCost(step, self, clause.cost ?? {}, cast.item);
  if (clause.limit) markSpent(state, self.id, key, clause.limit);
  if (state.turn?.figureId === self.id) state.turn.committed = true;
  state.powersUsed = (state.powersUsed ?? 0) + 1;
  if (state.powersUsed === MOST_USES_A_TURN) step.log('log.powersSpent', { count: MOST_USES_A_TURN });
  step.queue(
    ...actEffects(clause.does, figures, cast, { key: `${self.id}/${key}`, lasts: durationOf(clause) }),
  );
}
