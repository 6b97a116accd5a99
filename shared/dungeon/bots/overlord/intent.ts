import type { DungeonView } from '../../view/schema.ts';
import { Scene } from '../chart/scene.ts';
import { bestOf, sumOf } from '../choosing.ts';
import { figureIn } from '../figures.ts';
import { planTurn } from './plan.ts';
import { SKILLS } from './skills.ts';
import { wardOf } from './temperament.ts';

/** What the automatic overlord is up to, and whom that concerns. */
export type Intent =
  | { kind: 'approach' | 'mass' | 'scatter' }
  | { kind: 'gangUp' | 'finish' | 'strike' | 'guard'; figureId: string };

/** Its plans use nothing that the heroes cannot see, so any seat's view tells the same. */
export function intentIn(view: DungeonView): Intent | null {
  const { strength } = view;
  if (strength === null || strength === 'random' || view.phase !== 'overlord') return null;
  const skills = SKILLS[strength];
  const plan = planTurn(view, skills, skills.plans ? undefined : 0);
  if (!plan) return { kind: 'approach' };
  if (plan.masses) return { kind: 'mass' };
  const blows = plan.sketches.filter(({ target }) => target);
  const blowsOn = (id: string | undefined): typeof blows => blows.filter(({ target }) => target?.id === id);
  const target = figureIn(view, bestOf(blows, (blow) => blowsOn(blow.target?.id).length)?.target?.id);
  if (!target) {
    const ward = plan.order.map((monster) => wardOf(new Scene(view, monster))).find(Boolean);
    return ward && skills.heedsTemperament ? { kind: 'guard', figureId: ward.id } : { kind: 'approach' };
  }
  const onTarget = blowsOn(target.id);
  if (sumOf(onTarget, ({ wounds }) => wounds) * 2 >= target.life)
    return { kind: 'finish', figureId: target.id };
  if (onTarget.length * 2 <= blows.length) return { kind: 'scatter' };
  return { kind: onTarget.length > 1 ? 'gangUp' : 'strike', figureId: target.id };
}
