import type { LocalText } from '../../core/text.ts';
import { message } from '../messages/index.ts';
import { sourceOf } from '../source.ts';
import type { RelicState } from '../state.ts';
import { choice, type Step } from '../step.ts';
import type { Task } from '../tasks.ts';
import { contestOf } from './contest.ts';

const FACES = [1, 2, 3, 4, 5, 6];

interface Throw {
  count: number;
  purpose: 'move' | 'own' | 'foe';
  foe?: LocalText;
}

/** The dice that a task is about to roll. A card stands for one of them (R5.4). */
function throwOf(state: RelicState, task: Task): Throw | null {
  if (task.do === 'roll') return { count: 1, purpose: 'own' };
  if (task.do === 'move.roll') return { count: task.card ? 0 : 1, purpose: 'move' };
  if (task.do !== 'contest.roll') return null;
  const side = contestOf(state).sides[task.side];
  if (!side) return null;
  const count = side.owed - (task.card ? 1 : 0);
  return side.who === null ? { count, purpose: 'foe', foe: side.name } : { count, purpose: 'own' };
}

/** With physical dice, a person's task waits for each of its faces. Bots' dice are always the program's. */
export function asksForFace(step: Step, task: Task): boolean {
  const { state } = step;
  if (!state.options.physicalDice || step.player(task.who).bot) return false;
  const { faces = [], who } = task;
  const due = throwOf(state, task);
  if (!due || faces.length >= due.count) return false;
  const choices = FACES.map((face) => {
    const entered = { ...task, faces: [...faces, face] };
    return choice('face', message('relic.offer.face', { n: face }), [entered], { key: face, face });
  });
  const prompt = message('relic.ask.face', { ...due, foe: due.foe ?? '', index: faces.length + 1 });
  step.pause(who, prompt, choices, due.purpose === 'move' ? sourceOf('rule', 'R6.1') : task.source);
  return true;
}
