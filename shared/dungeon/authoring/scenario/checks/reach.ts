import { type Cell, DIRECTIONS, neighbours, shift } from '../../../../grid/cell.ts';
import { canCross, cellsBeside, type Edge } from '../../../../grid/edge.ts';
import { type Door, type Layout, layoutOf } from '../../../model/scenario/layout.ts';
import type { Scenario } from '../../../model/scenario/schema.ts';
import type { Trigger } from '../../../model/scenario/trigger-schema.ts';
import { blocksMovement } from '../../../model/terrain.ts';
import { actionsOf } from './known-names.ts';
import { regionCells, siteOfMoment } from './sites.ts';

export interface Assumptions {
  /** Every start space, unless given. */
  from?: readonly Cell[];
  ignoreLocks?: boolean;
  withoutSecrets?: boolean;
  extraRubble?: ReadonlySet<Cell>;
}

export function isStandable(layout: Layout, cell: Cell): boolean {
  return layout.tileAt(cell) !== undefined && !blocksMovement(layout.terrain.get(cell));
}

export function caveInCells(scenario: Scenario): Set<Cell> {
  const caveIns = scenario.traps.filter((trap) => trap.kind === 'caveIn');
  return new Set(caveIns.map((trap) => layoutOf(scenario).cellOf(trap.at)));
}

export function keysByCell(scenario: Scenario): Map<Cell, string> {
  const keys = scenario.treasure.filter((treasure) => treasure.kind === 'key');
  return new Map(keys.map(({ at, key }) => [layoutOf(scenario).cellOf(at), key]));
}

/** Doors that start shut and that no trigger opens. */
export function doorsLeftToHeroes(scenario: Scenario): Door[] {
  const opened = new Set(actionsOf(scenario.triggers, 'openDoor').map(({ door }) => door));
  return layoutOf(scenario).doors.filter(({ spec }) => !spec.open && !(spec.id && opened.has(spec.id)));
}

/**
 * Everywhere that heroes can walk, picking up keys and setting off triggers on the way.
 * A trigger fires once its place is reached. Its conditions, and moments that have no place, are trusted.
 */
export class Reach {
  readonly cells: Set<Cell>;
  readonly keys = new Set<string>();
  readonly fired: Trigger[] = [];
  private readonly scenario: Scenario;
  private readonly layout: Layout;
  private readonly extraRubble: ReadonlySet<Cell> | undefined;
  private readonly pending: Cell[];
  private readonly shut = new Set<Door | undefined>();
  private readonly cleared = new Set<Cell>();
  private readonly clearedRegions = new Set<string>();
  /** The triggers that wait for one moment share a list, which is emptied as they fire. */
  private readonly waitingAt = new Map<Cell, Trigger[][]>();

  constructor(scenario: Scenario, { from, ignoreLocks, withoutSecrets, extraRubble }: Assumptions = {}) {
    this.scenario = scenario;
    this.layout = layoutOf(scenario);
    this.extraRubble = extraRubble;
    this.cells = new Set(from ?? scenario.start.map((point) => this.layout.cellOf(point)));
    this.pending = [...this.cells];
    for (const door of this.layout.doors) {
      const { open, kind, key, barred } = door.spec;
      if (
        !open &&
        ((withoutSecrets && kind === 'secret') || ((barred || key !== undefined) && !ignoreLocks))
      ) {
        this.shut.add(door);
      }
    }
    this.layTriggers();
    this.walk(withoutSecrets === true);
  }

  private layTriggers(): void {
    const byMoment = new Map<string, Trigger[]>();
    for (const trigger of this.scenario.triggers) {
      const moment = `${trigger.when} ${trigger.of}`;
      byMoment.set(moment, [...(byMoment.get(moment) ?? []), trigger]);
    }
    for (const triggers of byMoment.values()) {
      const [first] = triggers;
      const site = first ? siteOfMoment(this.scenario, first.when, first.of) : [];
      if (site.length === 0) this.fire(triggers);
      for (const cell of site) {
        const waiting = this.waitingAt.get(cell) ?? [];
        waiting.push(triggers);
        this.waitingAt.set(cell, waiting);
      }
    }
  }

  private fire(waiting: Trigger[]): void {
    if (waiting.length === 0) return;
    const triggers = waiting.splice(0);
    this.fired.push(...triggers);
    const opened = new Set<string | undefined>(actionsOf(triggers, 'openDoor').map(({ door }) => door));
    if (opened.size > 0) this.open(({ spec }) => opened.has(spec.id));
    for (const { region } of actionsOf(triggers, 'teleport')) {
      for (const cell of regionCells(this.scenario, region)) if (this.isNew(cell)) this.enter(cell);
    }
    for (const { region, terrain } of actionsOf(triggers, 'terrain')) {
      if (!blocksMovement(terrain)) this.clear(region);
    }
  }

  private clear(region: string): void {
    if (this.clearedRegions.has(region)) return;
    this.clearedRegions.add(region);
    const cells = regionCells(this.scenario, region).filter((cell) =>
      blocksMovement(this.layout.terrain.get(cell)),
    );
    for (const cell of cells) this.cleared.add(cell);
    this.lookAgain(cells);
  }

  private open(isOpened: (door: Door) => boolean): void {
    for (const door of this.shut) {
      if (!door || !isOpened(door)) continue;
      this.shut.delete(door);
      this.lookAgain(door.edges.flatMap(cellsBeside));
    }
  }

  /** Spaces already reached beside a way that has just opened get another look. */
  private lookAgain(way: readonly Cell[]): void {
    for (const cell of way.flatMap((each) => [each, ...neighbours(each)])) {
      if (this.cells.has(cell)) this.pending.push(cell);
    }
  }

  private isNew(cell: Cell): boolean {
    if (this.cells.has(cell) || this.extraRubble?.has(cell)) return false;
    return isStandable(this.layout, cell) || this.cleared.has(cell);
  }

  private enter(cell: Cell): void {
    this.cells.add(cell);
    this.pending.push(cell);
  }

  private walk(withoutSecrets: boolean): void {
    const { layout, pending } = this;
    const keys = keysByCell(this.scenario);
    const isBlocked = (edge: Edge): boolean => layout.walls.has(edge) || this.shut.has(layout.doorAt(edge));
    for (let cell = pending.pop(); cell !== undefined; cell = pending.pop()) {
      const key = keys.get(cell);
      if (key !== undefined && !this.keys.has(key)) {
        this.keys.add(key);
        this.open(({ spec }) => spec.key === key && !(withoutSecrets && spec.kind === 'secret'));
      }
      for (const triggers of this.waitingAt.get(cell) ?? []) this.fire(triggers);
      const otherEnd = layout.stairs.get(cell);
      if (otherEnd !== undefined && this.isNew(otherEnd)) this.enter(otherEnd);
      for (const [dx, dy] of DIRECTIONS) {
        const next = shift(cell, dx, dy);
        if (this.isNew(next) && canCross(cell, dx, dy, isBlocked)) this.enter(next);
      }
    }
  }
}

export function reachableCells(scenario: Scenario, assumptions: Assumptions = {}): Set<Cell> {
  return new Reach(scenario, assumptions).cells;
}
