import { allFigures, isStanding } from '../figures/stats.ts';
import type { DungeonState, Figure } from '../state.ts';
import type { Step } from '../step.ts';
import { threatIncome } from '../threat.ts';
import { announce } from '../triggers.ts';

export function figuresYetToAct(state: DungeonState): Figure[] {
  const side: Figure[] = state.phase === 'heroes' ? state.heroes : state.monsters;
  return side.filter((figure) => isStanding(figure) && !figure.done);
}

export function beginRound(step: Step): void {
  const { state } = step;
  state.round += 1;
  state.phase = 'heroes';
  state.overlordPasses = false;
  state.lent = null;
  for (const figure of allFigures(state)) figure.done = false;
  step.log('heading.round', { round: state.round });
  announce(step, 'roundStarted');
}

export function beginOverlordTurn(step: Step): void {
  const { state } = step;
  const income = threatIncome(state);
  state.phase = 'overlord';
  state.threat += income.total;
  state.threatWaits = false;
  state.guardsCalled = false;
  for (const monster of state.monsters) monster.done = false;
  step.log('heading.overlord');
  step.events.push(income.explanation);
  announce(step, 'overlordTurnStarted');
}
