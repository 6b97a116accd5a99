import type { Cell } from '../../../grid/cell.ts';
import { cellsBeside } from '../../../grid/edge.ts';
import { catalogue } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/authoring/generator-lock.ts';
import * as fr from '../../../locales/fr/authoring/generator-lock.ts';
import { type Door, layoutOf } from '../../model/scenario/layout.ts';
import type { Scenario } from '../../model/scenario/schema.ts';
import { caveInCells, reachableCells } from '../scenario/checks/reach.ts';
import { LEADER } from './stock.ts';
import { stepsFrom } from './survey.ts';

const phrases = catalogue({ en, fr });

export const IRON_KEY = { id: 'lair', name: phrases.key.name, colour: '#b3703a' };

/** Locks the leader's room if it has a door at every way in, and leaves the key as far as can be from it and the start. */
export function lockLair(scenario: Scenario): Scenario {
  const layout = layoutOf(scenario);
  const leader = scenario.monsters.find(({ boss }) => boss === LEADER);
  const lair = leader && layout.tileAt(layout.cellOf(leader.at));
  const ways = new Set<Door | undefined>(lair?.exits.map(({ edge }) => layout.doorAt(edge)));
  if (!lair || ways.has(undefined)) return scenario;

  const doors = layout.doors.map((door) =>
    ways.has(door) && door.spec.kind !== 'secret' ? { ...door.spec, key: IRON_KEY.id } : door.spec,
  );
  const locked = { ...scenario, doors, keys: [IRON_KEY] };
  const outside = reachableCells(locked, { withoutSecrets: true, extraRubble: caveInCells(scenario) });
  const start = scenario.start.map((point) => layout.cellOf(point));
  const doorsteps = lair.exits.flatMap(({ edge }) => cellsBeside(edge)).filter((cell) => outside.has(cell));
  const taken = new Set([...scenario.treasure, ...scenario.traps].flatMap((thing) => layout.cellsIn(thing)));
  const isBare = (cell: Cell): boolean => !taken.has(cell) && !layout.terrain.has(cell);
  const spot = [...stepsFrom(layout, [...start, ...doorsteps], outside)].findLast(
    ([cell, steps]) => steps > 0 && isBare(cell),
  );
  if (!spot) return scenario;
  return {
    ...locked,
    treasure: [...scenario.treasure, { kind: 'key', key: IRON_KEY.id, at: layout.pointOf(spot[0]) }],
  };
}
