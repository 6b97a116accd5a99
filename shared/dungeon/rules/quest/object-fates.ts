import type { FoundObject } from '../../model/quest-state.ts';
import { type ObjectSpec, objectsOf } from '../../model/scenario/object-schema.ts';
import type { DungeonState, Figure, Monster } from '../../model/state.ts';
import { nameOf, objectKind } from '../figures/stats.ts';
import type { Step } from '../step.ts';
import { announce } from '../triggers.ts';

export const objectSpec = (state: DungeonState, id: string): ObjectSpec | undefined =>
  objectsOf(state.setup.scenario).find((spec) => spec.id === id);

export function changeObject(state: DungeonState, id: string, change: Partial<FoundObject>): void {
  state.objects = state.objects?.map((found) => (found.id === id ? { ...found, ...change } : found));
}

export const figureOfObject = (state: DungeonState, id: string): Monster | undefined =>
  state.monsters.find(({ kind }) => kind === objectKind(id));

export const objectOfFigure = (state: DungeonState, { kind }: Monster): FoundObject | undefined =>
  state.objects?.find(({ id }) => objectKind(id) === kind);

/** Once its figure has left the board. */
export function noteBroken(step: Step, figure: Monster, breaker: Figure | null): void {
  const { state } = step;
  const found = objectOfFigure(state, figure);
  if (!found) return;
  changeObject(state, found.id, { fate: 'broken', cell: figure.place.cell });
  step.log('log.objectBroken', { object: nameOf(state, figure) });
  announce(step, 'objectBroken', found.id, breaker);
}
