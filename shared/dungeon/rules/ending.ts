import type { Message } from '../../core/message.ts';
import { layoutIn } from '../board/ground.ts';
import { message } from '../model/messages/index.ts';
import type { Objective } from '../model/scenario/schema.ts';
import type { DungeonState } from '../model/state.ts';
import type { Side } from '../model/vocabulary.ts';
import { escortId, heroById, isStanding } from './figures/stats.ts';
import { isBroken } from './quest/conditions.ts';
import type { Step } from './step.ts';
import { counterValue, regionCells } from './triggers.ts';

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
    case 'gather': {
      const cells = regionCells(state, goal.region);
      return state.heroes.filter(isStanding).every(({ place }) => cells.includes(place.cell));
    }
    case 'lever':
      return state.leversPulled.includes(goal.lever);
    case 'escort': {
      const escort = heroById(state, escortId(goal.escort));
      return (
        escort !== undefined &&
        isStanding(escort) &&
        layoutIn(state).tileAt(escort.place.cell)?.key === goal.tile
      );
    }
    case 'holdOut':
      return state.endedTimers.includes(goal.timer);
    case 'counter':
      return counterValue(state, goal.counter) >= goal.atLeast;
    case 'break':
      return isBroken(state, goal.object);
    case 'bring': {
      const found = state.objects?.find(({ id }) => id === goal.object);
      return found !== undefined && regionCells(state, goal.region).includes(found.cell);
    }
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
    const staysMet = objective.goal.kind === 'bring' && state.objectivesMet[index] === true;
    const met = staysMet || isMet(state, objective);
    if (met && !state.objectivesMet[index]) step.log('log.objectiveMet', { text: objective.text });
    if (met !== state.objectivesMet[index]) state.objectivesMet = state.objectivesMet.with(index, met);
  }
  if (state.objectivesMet.every(Boolean)) endGame(step, 'heroes', message('result.objectives'));
}
