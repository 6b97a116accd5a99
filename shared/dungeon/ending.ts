import type { Message } from '../core/message.ts';
import type { Objective } from '../scenario/schema.ts';
import { layoutIn } from './board/ground.ts';
import { isStanding } from './figures/stats.ts';
import { message } from './messages/index.ts';
import type { DungeonState } from './state.ts';
import type { Step } from './step.ts';
import { counterValue } from './triggers.ts';
import type { Side } from './vocabulary.ts';

export function endGame(step: Step, winner: Side, reason: Message): void {
  const { state } = step;
  state.result = { winner, reason };
  state.pending = [];
  state.question = null;
  state.attack = null;
  state.turn = null;
  state.suspended = [];
  state.hint = null;
  step.log('heading.gameOver', { winner });
}

function isMet(state: DungeonState, { goal }: Objective): boolean {
  switch (goal.kind) {
    case 'slay':
      return state.slainBosses.includes(goal.boss);
    case 'key':
      return state.keys.includes(goal.key);
    case 'reach':
      return state.heroes
        .filter(isStanding)
        .every((hero) => layoutIn(state).tileAt(hero.place.cell)?.key === goal.tile);
    case 'counter':
      return counterValue(state, goal.counter) >= goal.atLeast;
  }
}

/** Ends the game if either side has won. A `reach` goal holds only while the heroes stay there. */
export function judge(step: Step): void {
  const { state } = step;
  if (!state.heroes.some(isStanding)) {
    endGame(step, 'overlord', message('result.allDown'));
    return;
  }
  for (const [index, objective] of state.setup.scenario.objectives.entries()) {
    const met = isMet(state, objective);
    if (met && !state.objectivesMet[index]) step.log('log.objectiveMet', { text: objective.text });
    state.objectivesMet[index] = met;
  }
  if (state.objectivesMet.every(Boolean)) endGame(step, 'heroes', message('result.objectives'));
}
