import type { DungeonView } from '../../view/schema.ts';
import { Scene } from '../chart/scene.ts';
import { bestOf, sumOf } from '../choosing.ts';
import { figureIn, gap, monstersIn, partyIn } from '../figures.ts';
import { musterIn } from './muster.ts';
import { frontFirst, planTurn } from './plan.ts';
import { SKILLS } from './skills.ts';
import { wardOf } from './temperament.ts';

const NEAR = 16;

/** What the automatic overlord is up to, and whom that concerns. */
export type Intent =
  | { kind: 'approach' | 'mass' | 'scatter' }
  | { kind: 'gangUp' | 'finish' | 'strike' | 'guard'; figureId: string };

/** Its plans use nothing that the heroes cannot see, so any seat's view tells the same. */
export function intentIn(view: DungeonView): Intent | null {
  const { strength } = view;
  if (strength === null || strength === 'random' || view.phase !== 'overlord') return null;
  const skills = SKILLS[strength];
  const { ready, waiting } = musterIn(view);
  const heroes = partyIn(view).flatMap(({ cells }) => cells);
  const near = monstersIn(view).filter(({ cells, done }) => !done && gap(cells, heroes) <= NEAR);
  if (skills.plans && ready.length === 0 && waiting.size > 0) return { kind: 'mass' };
  const plan = skills.plans
    ? planTurn(view, ready, skills)
    : planTurn(view, frontFirst(view, near), skills, 0);
  const blows = plan.sketches.filter(({ target }) => target);
  const blowsOn = (id: string | undefined): typeof blows => blows.filter(({ target }) => target?.id === id);
  const target = figureIn(view, bestOf(blows, (blow) => blowsOn(blow.target?.id).length)?.target?.id);
  if (!target) {
    const ward = near.map((monster) => wardOf(new Scene(view, monster))).find(Boolean);
    return ward && skills.heedsTemperament ? { kind: 'guard', figureId: ward.id } : { kind: 'approach' };
  }
  const onTarget = blowsOn(target.id);
  if (sumOf(onTarget, ({ wounds }) => wounds) * 2 >= target.life)
    return { kind: 'finish', figureId: target.id };
  if (onTarget.length * 2 <= blows.length) return { kind: 'scatter' };
  return { kind: onTarget.length > 1 ? 'gangUp' : 'strike', figureId: target.id };
}
