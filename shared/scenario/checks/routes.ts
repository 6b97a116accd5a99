import { errorAt, excerpt, type Problem, warningAt } from '../../files/problem.ts';
import type { Cell } from '../../grid/cell.ts';
import { layoutOf } from '../layout.ts';
import type { Objective, Scenario } from '../schema.ts';
import { pointText, scenarioCause } from './causes.ts';
import { caveInCells, doorsLeftToHeroes, keysByCell, reachableCells } from './reach.ts';

/** What the heroes can get at, under one set of assumptions. */
class Access {
  readonly cells: Set<Cell>;
  readonly tiles = new Set<string | undefined>();
  readonly keys = new Set<string>();
  private readonly bossesOutOfReach = new Set<string | undefined>();

  constructor(scenario: Scenario, cells: Set<Cell>) {
    const layout = layoutOf(scenario);
    this.cells = cells;
    for (const cell of cells) this.tiles.add(layout.tileAt(cell)?.key);
    for (const [cell, key] of keysByCell(scenario)) {
      if (cells.has(cell)) this.keys.add(key);
    }
    for (const { at, boss } of scenario.monsters) {
      if (!cells.has(layout.cellOf(at))) this.bossesOutOfReach.add(boss);
    }
  }

  meets(goal: Objective['goal']): boolean {
    switch (goal.kind) {
      case 'slay':
        return !this.bossesOutOfReach.has(goal.boss);
      case 'key':
        return this.keys.has(goal.key);
      case 'reach':
        return this.tiles.has(goal.tile);
      case 'counter':
        return true;
    }
  }
}

function* checkKeys(scenario: Scenario, actual: Access, unlocked: Access): Generator<Problem> {
  const placed = new Set(keysByCell(scenario).values());
  const needed = new Set<string>();
  for (const { index, spec } of doorsLeftToHeroes(scenario)) {
    if (spec.key === undefined) continue;
    needed.add(spec.key);
    if (placed.has(spec.key)) continue;
    yield errorAt(['doors', index, 'key'], scenarioCause('keyNotPlaced', { name: spec.key }));
  }
  for (const [index, treasure] of scenario.treasure.entries()) {
    const path = ['treasure', index];
    const isNeededKey = treasure.kind === 'key' && needed.has(treasure.key) && !actual.keys.has(treasure.key);
    if (!unlocked.cells.has(layoutOf(scenario).cellOf(treasure.at))) {
      const report = isNeededKey ? errorAt : warningAt;
      yield report(path, scenarioCause('unreachableTreasure', { at: pointText(treasure.at) }));
    } else if (isNeededKey) yield errorAt(path, scenarioCause('keyLockedAway', { name: treasure.key }));
  }
}

/** Heroes can get to every tile, key and objective. */
export function* checkRoutes(scenario: Scenario): Generator<Problem> {
  const actual = new Access(scenario, reachableCells(scenario));
  const unlocked = new Access(scenario, reachableCells(scenario, { ignoreLocks: true }));
  const extraRubble = caveInCells(scenario);
  const afterCaveIns = new Access(scenario, reachableCells(scenario, { extraRubble }));
  const inTheOpen = new Access(scenario, reachableCells(scenario, { extraRubble, withoutSecrets: true }));

  // A tile behind a lock is the fault of its key, which gets the message.
  for (const key of Object.keys(scenario.tiles)) {
    if (unlocked.tiles.has(key)) continue;
    yield errorAt(['tiles', key], scenarioCause('unreachableTile', { name: excerpt(key) }), 'key');
  }
  yield* checkKeys(scenario, actual, unlocked);
  for (const [index, { goal }] of scenario.objectives.entries()) {
    const path = ['objectives', index];
    if (!actual.meets(goal)) yield errorAt(path, scenarioCause('unreachableObjective'));
    else if (afterCaveIns.meets(goal) && !inTheOpen.meets(goal)) {
      yield warningAt(path, scenarioCause('secretObjective'));
    }
  }
}
