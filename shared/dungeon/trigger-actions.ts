import { placeAt } from '../grid/footprint.ts';
import type { TriggerAction } from '../scenario/trigger-schema.ts';
import { doorState, layoutIn } from './board/ground.ts';
import { endGame } from './ending.ts';
import { isDoorKnown, swingDoor } from './explore/doors.ts';
import { spawn } from './figures/spawn.ts';
import { nameOf } from './figures/stats.ts';
import { message } from './messages/index.ts';
import type { Step } from './step.ts';

function count(step: Step, name: string, by: number): void {
  const counter = step.state.counters.find((candidate) => candidate.name === name);
  if (counter) counter.value += by;
  else step.state.counters.push({ name, value: by });
}

function openDoor(step: Step, id: string): void {
  const door = layoutIn(step.state).doors.find(({ spec }) => spec.id === id);
  if (!door || doorState(step.state, door).open) return;
  doorState(step.state, door).locked = false;
  swingDoor(step, door, true);
  if (isDoorKnown(step.state, door)) step.log('log.doorOpensItself');
}

export function runTriggerAction(step: Step, action: TriggerAction): void {
  const { state } = step;
  switch (action.kind) {
    case 'story':
      step.exposed ??= 'reveal';
      step.log('story.told', { title: state.setup.scenario.title, text: action.text });
      break;
    case 'hint':
      state.hint = { ...action.text };
      break;
    case 'count':
      count(step, action.counter, action.by);
      break;
    case 'spawn': {
      const place = placeAt(layoutIn(state).cellOf(action.at));
      const monster = spawn(step, { kind: action.monster, master: action.master }, place);
      step.exposed ??= 'reveal';
      if (monster) step.log('log.appears', { who: nameOf(state, monster) });
      break;
    }
    case 'openDoor':
      openDoor(step, action.door);
      break;
    case 'threat':
      state.threat = Math.max(0, state.threat + action.by);
      step.log('log.threatNow', { threat: state.threat });
      break;
    case 'end':
      endGame(step, action.winner, message('result.story', { winner: action.winner }));
      break;
  }
}
