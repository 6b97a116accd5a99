import { isOutdoors } from '../../board/ground.ts';
import { allFigures } from '../figures/stats.ts';
import { wallAdvances } from '../hazards/crushing-wall.ts';
import { runTimers } from '../quest/actions/dungeon.ts';
import type { Step } from '../step.ts';
import { threatIncome } from '../threat.ts';
import { announce } from '../triggers.ts';

export function beginRound(step: Step): void {
  const { state } = step;
  runTimers(step);
  state.round += 1;
  state.phase = 'heroes';
  state.overlordPasses = false;
  state.lent = null;
  // A monster may have died while its turn was set aside.
  state.suspended = [];
  for (const figure of allFigures(state)) figure.done = false;
  for (const hero of state.heroes) hero.featPlayed = false;
  step.log('heading.round', { round: state.round });
  // V8.2
  for (const hero of isOutdoors(state) ? state.heroes : []) {
    if (hero.order?.kind === 'searchTraps') step.queue({ kind: 'search.traps', figureId: hero.id });
  }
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
  for (const hero of state.heroes) hero.featPlayed = false;
  step.log('heading.overlord');
  step.events.push(income.explanation);
  delete state.powersUsed;
  for (const figure of [...state.heroes, ...state.monsters]) step.react('overlordTurnStarts', figure);
  step.queue(...wallAdvances(state));
  announce(step, 'overlordTurnStarted');
}
