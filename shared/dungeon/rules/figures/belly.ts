import { placeAt } from '../../../grid/footprint.ts';
import type { Hero } from '../../model/state.ts';
import type { Step } from '../step.ts';
import { allowanceOf } from '../turns/allowance.ts';
import { nearestFree } from './placement.ts';
import { setDown } from './set-down.ts';
import { figureById, isAway, isOnBoard, nameOf } from './stats.ts';

export function enterBelly(step: Step, hero: Hero, monsterId: string): void {
  const { state } = step;
  const monster = figureById(state, monsterId);
  if (!monster || !isOnBoard(hero)) return;
  step.log('log.swallows', { who: nameOf(state, monster), target: nameOf(state, hero) });
  setDown(step, hero, placeAt(monster.place.cell), 'placed');
  hero.inside = monsterId;
  hero.order = null;
  // Only an ambusher can swallow a hero whose turn is under way.
  for (const turn of state.suspended.filter(({ figureId }) => figureId === hero.id))
    turn.allowance = allowanceOf({});
}

export function leaveBelly(step: Step, hero: Hero): void {
  const { state } = step;
  const key = isAway(hero) ? 'log.reappears' : 'log.disgorged';
  hero.inside = null;
  step.log(key, { who: nameOf(state, hero) });
  setDown(step, hero, nearestFree(state, [1, 1], hero.place, hero.id) ?? hero.place, 'placed');
}
