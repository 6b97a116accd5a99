import type { Cell } from '../../../grid/cell.ts';
import { placeAt } from '../../../grid/footprint.ts';
import { isExplored, isObstacle, layoutIn } from '../../board/ground.ts';
import type { FoundObject } from '../../model/quest-state.ts';
import { type ObjectSpec, objectsOf } from '../../model/scenario/object-schema.ts';
import type { DungeonState, Hero } from '../../model/state.ts';
import { nearestFree } from '../figures/placement.ts';
import { bringIntoPlay, dormantMonster } from '../figures/spawn.ts';
import { isOnBoard, nameOf, objectKind, partyMember } from '../figures/stats.ts';
import type { Step } from '../step.ts';
import { announce } from '../triggers.ts';
import { changeObject, figureOfObject, objectSpec } from './object-fates.ts';

export const isFound = (state: DungeonState, spec: ObjectSpec): boolean =>
  Boolean(state.objects?.some(({ id }) => id === spec.id) || state.objectsGone?.includes(spec.id));

/** An object with life is a figure on the overlord's side, which never acts. */
function raise(step: Step, { id, life, lifePerHero = 0 }: ObjectSpec, cell: Cell): void {
  if (life === undefined) return;
  const { state } = step;
  const dormant = dormantMonster(state, '', { kind: objectKind(id), master: false }, placeAt(cell));
  const full = life + lifePerHero * state.heroes.length;
  bringIntoPlay(step, { ...dormant, life: full, maxLife: full });
}

export function putDown(step: Step, found: FoundObject, carrier: Hero | undefined): void {
  const { state } = step;
  const object = objectSpec(state, found.id)?.name ?? {};
  changeObject(state, found.id, { carrierId: null });
  if (carrier) step.log('log.dropsObject', { who: nameOf(state, carrier), object });
  announce(step, 'objectDropped', found.id, carrier ?? null);
}

function follow(step: Step, found: FoundObject): void {
  const { state } = step;
  const carrier = partyMember(state, found.carrierId);
  if (found.carrierId !== null && !(carrier && isOnBoard(carrier))) putDown(step, found, carrier);
  const figure = carrier ?? figureOfObject(state, found.id);
  // One that lies where rubble or water has come is pushed aside, as nobody could reach it there.
  const cell = figure?.place.cell ?? strandedAt(state, found) ?? found.cell;
  if (cell !== found.cell) changeObject(state, found.id, { cell });
}

function strandedAt(state: DungeonState, { cell, id }: FoundObject): Cell | undefined {
  const isStranded = objectSpec(state, id)?.portable && isExplored(state, cell) && isObstacle(state, cell);
  return isStranded ? nearestFree(state, [1, 1], placeAt(cell), null)?.cell : undefined;
}

/** Brings into play the objects on newly explored spaces, and keeps the others with their carriers. */
export function settleObjects(step: Step): void {
  const { state } = step;
  const seen = objectsOf(state.setup.scenario)
    .filter((spec) => !isFound(state, spec))
    .map((spec) => ({ spec, cell: layoutIn(state).cellOf(spec.at) }))
    .filter(({ cell }) => isExplored(state, cell));
  for (const { spec, cell } of seen.sort((a, b) => a.cell - b.cell)) {
    state.objects = [
      ...(state.objects ?? []),
      { id: spec.id, cell, carrierId: null, fate: 'whole', uses: 0 },
    ];
    raise(step, spec, cell);
  }
  for (const found of state.objects ?? []) {
    if (found.fate === 'whole') follow(step, found);
  }
}
