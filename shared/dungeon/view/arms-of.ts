import type { ArmView, DungeonView } from './schema.ts';

type ArmSource = (figureId: string) => ArmView[];

const sources = new WeakMap<DungeonView, ArmSource>();

export function withArmSource(view: DungeonView, source: ArmSource): DungeonView {
  sources.set(view, source);
  return view;
}

/** Those of a view's arms that are one figure's. For a view from `glance`, no others are worked out. */
export function armsIn(view: DungeonView, figureId: string): ArmView[] {
  return sources.get(view)?.(figureId) ?? view.arms.filter((arm) => arm.figureId === figureId);
}
