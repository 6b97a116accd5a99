import { placeAt } from '../../../grid/footprint.ts';
import { areAdjacent, isExplored, layoutIn } from '../../board/ground.ts';
import type { EscortSpec } from '../../model/scenario/schema.ts';
import type { DungeonState, Hero } from '../../model/state.ts';
import type { Step } from '../step.ts';
import { announce } from '../triggers.ts';
import { nearestFree } from './placement.ts';
import { newHero } from './spawn.ts';
import { escortId, isOnBoard } from './stats.ts';

function isFreed(state: DungeonState, { at, captive }: EscortSpec): boolean {
  const cell = layoutIn(state).cellOf(at);
  if (!isExplored(state, cell)) return false;
  const isBeside = ({ place }: Hero): boolean =>
    place.cell === cell || areAdjacent(state, [place.cell], [cell]);
  return !captive || state.heroes.filter(isOnBoard).some(isBeside);
}

/** Brings into play each escort whose time has come. */
export function freeEscorts(step: Step): void {
  const { state } = step;
  for (const spec of state.setup.scenario.escorts) {
    if (state.freed.includes(spec.id) || !isFreed(state, spec)) continue;
    const place = nearestFree(state, [1, 1], placeAt(layoutIn(state).cellOf(spec.at)), null);
    if (!place) continue;
    const traits = { melee: [], ranged: [], magic: [] };
    const escort = newHero(state, { hero: escortId(spec.id), level: 1, coins: 0, traits, items: [] }, place);
    state.escorts.push(escort);
    state.freed = [...state.freed, spec.id];
    step.sightChanged = true;
    step.log(
      spec.captive ? 'log.escortFreed' : 'log.escortJoins',
      { who: spec.name },
      { kind: 'appear', figureId: escort.id, cells: [place.cell] },
    );
    announce(step, 'escortFreed', spec.id);
  }
}
