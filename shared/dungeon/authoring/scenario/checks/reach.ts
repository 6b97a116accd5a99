import { derived } from '../../../../core/memo.ts';
import { type Cell, DIRECTIONS, neighbours, shift } from '../../../../grid/cell.ts';
import { canCross, type Edge } from '../../../../grid/edge.ts';
import type { DoorSpec, Scenario } from '../../../model/scenario/schema.ts';
import type { Trigger } from '../../../model/scenario/trigger-schema.ts';
import type { Point } from '../../../model/scenario/vocabulary.ts';
import { blocksMovement } from '../../../model/terrain.ts';
import { actionsOf } from './known-names.ts';
import { regionCells, siteOfMoment } from './sites.ts';
import { EverySpace, type Ground, type Survey, type Trodden, wholeSurvey } from './survey.ts';

export interface Assumptions {
  /** Every start space, unless given. */
  from?: readonly Cell[];
  ignoreLocks?: boolean;
  withoutSecrets?: boolean;
  /** Only the spaces of cave-ins. */
  extraRubble?: ReadonlySet<Cell>;
}

export function isStandable(layout: Ground, cell: Cell): boolean {
  return layout.tileAt(cell) !== undefined && !blocksMovement(layout.terrain.get(cell));
}

export function caveInCells(scenario: Scenario, { ground } = wholeSurvey(scenario)): Set<Cell> {
  const caveIns = scenario.traps.filter((trap) => trap.kind === 'caveIn');
  return new Set(caveIns.map((trap) => ground.cellOf(trap.at)));
}

export function keysByCell(scenario: Scenario, { ground } = wholeSurvey(scenario)): Map<Cell, string> {
  const keys = scenario.treasure.filter((treasure) => treasure.kind === 'key');
  return new Map(keys.map(({ at, key }) => [ground.cellOf(at), key]));
}

/** It starts shut, and takes a search, a key or a trigger to open. */
export const isGuarded = (door: DoorSpec | undefined): boolean =>
  door !== undefined &&
  !door.open &&
  (door.kind === 'secret' || door.barred === true || door.key !== undefined);

export interface GuardedDoor {
  index: number;
  spec: DoorSpec;
}

export const guardedDoorsIn = derived((doors: readonly DoorSpec[]): readonly GuardedDoor[] => {
  const guarded: GuardedDoor[] = [];
  doors.forEach((spec, index) => {
    if (isGuarded(spec)) guarded.push({ index, spec });
  });
  return guarded;
});

/** Guarded doors that no trigger opens. */
export function doorsLeftToHeroes(scenario: Scenario): GuardedDoor[] {
  const opened = new Set(actionsOf(scenario.triggers, 'openDoor').map(({ door }) => door));
  return guardedDoorsIn(scenario.doors).filter(({ spec }) => !(spec.id && opened.has(spec.id)));
}

/**
 * Everywhere that heroes can walk, picking up keys and setting off triggers on the way.
 * A trigger fires once its place is reached. Its conditions, and moments that have no place, are trusted.
 */
export class Reach {
  readonly survey: Survey;
  readonly keys = new Set<string>();
  readonly fired: Trigger[] = [];
  private readonly scenario: Scenario;
  private readonly layout: Ground;
  private readonly extraRubble: ReadonlySet<Cell> | undefined;
  private readonly trodden: Trodden;
  private readonly pending: Cell[] = [];
  private readonly shut = new Set<DoorSpec | undefined>();
  private readonly cleared = new Set<Cell>();
  private readonly clearedRegions = new Set<string>();
  /** The triggers that wait for one moment share a list, which is emptied as they fire. */
  private readonly waitingAt = new Map<Cell, Trigger[][]>();

  constructor(
    scenario: Scenario,
    survey: Survey,
    { from, ignoreLocks, withoutSecrets, extraRubble }: Assumptions = {},
  ) {
    this.scenario = scenario;
    this.survey = survey;
    this.layout = survey.ground;
    this.extraRubble = extraRubble;
    this.trodden = survey.newWalk();
    for (const cell of from ?? scenario.start.map((point) => this.layout.cellOf(point))) {
      if (!this.has(cell)) this.enter(cell);
    }
    for (const { spec } of guardedDoorsIn(scenario.doors)) {
      const isLocked = spec.barred || spec.key !== undefined;
      if ((withoutSecrets && spec.kind === 'secret') || (isLocked && !ignoreLocks)) this.shut.add(spec);
    }
    this.layTriggers();
    this.walk(withoutSecrets === true);
  }

  /** How many spaces are reached. */
  get size(): number {
    return this.trodden.size;
  }

  has(cell: Cell): boolean {
    return this.trodden.has(cell);
  }

  private layTriggers(): void {
    const byMoment = new Map<string, Trigger[]>();
    for (const trigger of this.scenario.triggers) {
      const moment = `${trigger.when} ${trigger.of}`;
      byMoment.set(moment, [...(byMoment.get(moment) ?? []), trigger]);
    }
    for (const triggers of byMoment.values()) {
      const [first] = triggers;
      const site = first ? siteOfMoment(this.scenario, first.when, first.of, this.survey) : [];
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
    if (opened.size > 0) this.open(({ id }) => opened.has(id));
    for (const { region } of actionsOf(triggers, 'teleport')) {
      for (const cell of regionCells(this.scenario, region, this.survey))
        if (this.isNew(cell)) this.enter(cell);
    }
    for (const { region, terrain } of actionsOf(triggers, 'terrain')) {
      if (!blocksMovement(terrain)) this.clear(region);
    }
  }

  private clear(region: string): void {
    if (this.clearedRegions.has(region)) return;
    this.clearedRegions.add(region);
    const cells = regionCells(this.scenario, region, this.survey).filter((cell) =>
      blocksMovement(this.layout.terrain.get(cell)),
    );
    for (const cell of cells) this.cleared.add(cell);
    for (const cell of cells.flatMap(neighbours)) this.visit(cell);
  }

  private open(isOpened: (door: DoorSpec) => boolean): void {
    for (const door of this.shut) {
      if (!door || !isOpened(door)) continue;
      this.shut.delete(door);
      this.lookAgainBeside(door);
    }
  }

  /** A step through a door starts on one side of it, or one space further along its line. */
  private lookAgainBeside({ from, to }: DoorSpec): void {
    const at: Point = [Math.min(from[0], to[0]) - 1, Math.min(from[1], to[1]) - 1];
    for (const cell of this.layout.cellsIn({
      at,
      to: [Math.max(from[0], to[0]), Math.max(from[1], to[1])],
    })) {
      if (this.has(cell)) this.pending.push(cell);
    }
  }

  /** Steps will be taken from that space, now if it has been reached, and otherwise when it is. */
  private visit(cell: Cell): void {
    if (this.has(cell)) this.pending.push(cell);
    else this.trodden.watch(cell);
  }

  private isNew(cell: Cell): boolean {
    if (this.has(cell) || this.extraRubble?.has(cell)) return false;
    return isStandable(this.layout, cell) || this.cleared.has(cell);
  }

  private enter(cell: Cell): void {
    this.trodden.enter(cell, this.pending);
  }

  private walk(withoutSecrets: boolean): void {
    const { layout, pending } = this;
    const keys = keysByCell(this.scenario, this.survey);
    const isBlocked = (edge: Edge): boolean =>
      layout.walls.has(edge) || this.shut.has(layout.doorAt(edge)?.spec);
    for (const cells of [keys, this.waitingAt, layout.stairs])
      for (const cell of cells.keys()) this.visit(cell);
    for (let cell = pending.pop(); cell !== undefined; cell = pending.pop()) {
      const key = keys.get(cell);
      if (key !== undefined && !this.keys.has(key)) {
        this.keys.add(key);
        this.open((spec) => spec.key === key && !(withoutSecrets && spec.kind === 'secret'));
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
  const cells = new EverySpace();
  new Reach(scenario, { ...wholeSurvey(scenario), newWalk: () => cells }, assumptions);
  return new Set(cells);
}
