import type { EffectOf } from '../../../model/effects.ts';
import { message } from '../../../model/messages/index.ts';
import { explainRoll, newRoll, rolledTotals } from '../../dice.ts';
import { cellsOf, figureById, iconOf, nameOf } from '../../figures/stats.ts';
import type { Step } from '../../step.ts';
import { actionEffects } from '../../triggers.ts';
import { allHold } from '../conditions.ts';
import { figuresAmong } from '../targets.ts';
import type { SomeActionRules } from './rule.ts';

export function readRoll(step: Step, { action, actorId, resumes }: EffectOf<'trigger.rolled'>): void {
  const { state } = step;
  const { total, atLeast } = action;
  const totals = rolledTotals(state);
  const isSuccess = !totals.miss && totals[total] >= atLeast;
  const outcome = totals.miss ? 'miss' : isSuccess ? 'success' : 'failure';
  explainRoll(step, message('log.questRoll', { total, count: totals[total], atLeast, outcome }));
  if (resumes) state.lastRoll = { ...resumes, serial: (state.lastRoll?.serial ?? 0) + 1, fresh: [] };
  step.queue(
    ...actionEffects(isSuccess ? action.success : action.failure, figureById(state, actorId) ?? null),
  );
}

export const branchingActions = {
  roll(step, action, { state, actor }) {
    const title = message('choice.named', { name: action.text ?? state.setup.scenario.title });
    // The dice of an attack that has yet to be resolved go back on the table afterwards.
    const isInUse = state.attack && state.pending.some(({ kind }) => kind === 'attack.offerSpend');
    step.queue(newRoll(actor?.side ?? 'overlord', title, action.dice), {
      kind: 'trigger.rolled',
      action,
      actorId: actor?.id ?? null,
      resumes: isInUse ? state.lastRoll : null,
    });
  },

  choose(step, { side, text, options }, situation) {
    const { actor } = situation;
    const choices = options
      .filter((option) => allHold(option.if, situation))
      .map(({ label, actions }) => ({
        label: message('choice.named', { name: label }),
        effects: [{ kind: 'trigger.chosen', side, text, label } as const, ...actionEffects(actions, actor)],
      }));
    const figureId = actor?.side === side ? actor.id : null;
    step.exposed ??= 'reveal';
    step.ask({ topic: 'quest', side, figureId, prompt: message('choice.named', { name: text }) }, choices);
  },

  pick(step, { side, text, whom, actions }, situation) {
    const { state, actor } = situation;
    const choices = figuresAmong(whom, situation).map((figure) => {
      const label = nameOf(state, figure);
      return {
        label: message('choice.named', { name: label }),
        icon: iconOf(state, figure),
        figureId: figure.id,
        cells: cellsOf(state, figure),
        effects: [{ kind: 'trigger.chosen', side, text, label } as const, ...actionEffects(actions, figure)],
      };
    });
    const figureId = actor?.side === side ? actor.id : null;
    step.exposed ??= 'reveal';
    step.ask({ topic: 'quest', side, figureId, prompt: message('choice.named', { name: text }) }, choices);
  },
} satisfies SomeActionRules;
