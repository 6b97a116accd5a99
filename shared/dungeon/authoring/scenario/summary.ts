import { layoutOf } from '../../model/scenario/layout.ts';
import type { Scenario } from '../../model/scenario/schema.ts';

export interface ScenarioSummary {
  floorCells: number;
  tiles: number;
  /** Portcullises count, secret doors do not. */
  doors: number;
  secretDoors: number;
  traps: number;
  /** Every monster placed on the map, for any size of party. */
  monsters: number;
  chests: number;
  goldPiles: number;
  outdoor: boolean;
}

export function summarise(scenario: Scenario): ScenarioSummary {
  const { tiles } = layoutOf(scenario);
  const secretDoors = scenario.doors.filter((door) => door.kind === 'secret').length;
  return {
    floorCells: tiles.reduce((sum, tile) => sum + tile.cells.length, 0),
    tiles: tiles.length,
    doors: scenario.doors.length - secretDoors,
    secretDoors,
    traps: scenario.traps.length,
    monsters: scenario.monsters.length,
    chests: scenario.treasure.filter((treasure) => treasure.kind === 'chest').length,
    goldPiles: scenario.treasure.filter((treasure) => treasure.kind === 'gold').length,
    outdoor: scenario.outdoor,
  };
}
