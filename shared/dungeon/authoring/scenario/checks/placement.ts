import { errorAt, type Path, type Problem, pathText } from '../../../../files/problem.ts';
import type { Cell } from '../../../../grid/cell.ts';
import {
  footprint,
  innerEdges,
  isSmall,
  type Place,
  placeAt,
  type Size,
} from '../../../../grid/footprint.ts';
import type { Pack } from '../../../model/content/schema.ts';
import type { Scenario } from '../../../model/scenario/schema.ts';
import { partsOf } from '../../../model/scenario/trigger-parts.ts';
import { BOULDER_SIDE, type Point } from '../../../model/scenario/vocabulary.ts';
import { blocksMovement, isFirm, TERRAIN_KINDS, type Terrain } from '../../../model/terrain.ts';
import { pointText, scenarioCause } from './causes.ts';
import { LARGEST_PARTY, PARTY_SIZES, partySizesOf } from './party-sizes.ts';
import { isStandable } from './reach.ts';
import { type Ground, type Survey, wholeSurvey } from './survey.ts';

/** Who has claimed each space. Two things clash only if they share a layer. */
class Claims {
  private readonly layout: Ground;
  private readonly owners = new Map<string, Path>();

  constructor(layout: Ground) {
    this.layout = layout;
  }

  *take(cells: readonly Cell[], layers: readonly string[], path: Path): Generator<Problem> {
    for (const cell of cells) {
      for (const layer of layers) {
        const owner = this.owners.get(`${layer}:${cell}`);
        if (owner) {
          const at = pointText(this.layout.pointOf(cell));
          yield errorAt(path, scenarioCause('overlap', { at, other: pathText(owner) }));
          return;
        }
        this.owners.set(`${layer}:${cell}`, path);
      }
    }
  }
}

/** Monsters meant for different sizes of party may share a space. */
const figureLayers = (partySizes: readonly number[]): string[] =>
  partySizes.map((size) => `party of ${size}`);

/** Terrain that anything may be put on. */
const FIRM: readonly Terrain[] = TERRAIN_KINDS.filter(isFirm);
const WALKABLE: readonly Terrain[] = TERRAIN_KINDS.filter((kind) => !blocksMovement(kind));
const BOULDER: Size = [BOULDER_SIDE, BOULDER_SIDE];
const ALL_FIGURES = figureLayers(PARTY_SIZES);

function* checkGround(layout: Ground, point: Point, path: Path, allowed = FIRM): Generator<Problem> {
  const cell = layout.cellOf(point);
  const terrain = layout.terrain.get(cell);
  const at = pointText(point);
  if (!layout.tileAt(cell)) yield errorAt(path, scenarioCause('offFloor', { at }));
  if (terrain && !allowed.includes(terrain)) yield errorAt(path, scenarioCause('onTerrain', { at, terrain }));
}

function isClear(layout: Ground, size: Size, place: Place): boolean {
  const isSplit = innerEdges(size, place).some((edge) => layout.walls.has(edge) || layout.doorAt(edge));
  return !isSplit && footprint(size, place).every((cell) => isStandable(layout, cell));
}

/** A base stays on one tile, or revealing that tile would put part of it in the fog. */
export function fits(layout: Ground, size: Size, place: Place): boolean {
  const tile = layout.tileAt(place.cell);
  return isClear(layout, size, place) && footprint(size, place).every((cell) => layout.tileAt(cell) === tile);
}

function* checkTraps(survey: Survey, claims: Claims): Generator<Problem> {
  const layout = survey.ground;
  for (const [index, trap] of survey.entries('traps')) {
    const path = ['traps', index, 'at'];
    const cells = layout.cellsIn(trap);
    const [fault] = cells.flatMap((cell) => [...checkGround(layout, layout.pointOf(cell), path)]);
    if (fault) yield fault;
    yield* claims.take(cells, trap.kind === 'crushingWall' ? ['traps', ...ALL_FIGURES] : ['traps'], path);
    if (trap.kind !== 'crushingWall') continue;
    const axis = trap.heading === 'east' || trap.heading === 'west' ? 0 : 1;
    if (trap.at[axis] !== trap.to[axis]) yield errorAt(['traps', index], scenarioCause('thickCrushingWall'));
  }
}

function* checkBoulders(survey: Survey, claims: Claims): Generator<Problem> {
  const layout = survey.ground;
  for (const list of ['boulders', 'ramps'] as const) {
    for (const [index, { at }] of survey.entries(list)) {
      const path = [list, index, 'at'];
      const place = placeAt(layout.cellOf(at));
      if (!isClear(layout, BOULDER, place)) {
        yield errorAt(path, scenarioCause('noRoomToRoll', { at: pointText(at) }));
      }
      yield* claims.take(footprint(BOULDER, place), list === 'boulders' ? ALL_FIGURES : ['ramps'], path);
    }
  }
}

function* checkRegions(survey: Survey): Generator<Problem> {
  const layout = survey.ground;
  for (const [index, region] of survey.entries('regions')) {
    if (layout.cellsIn(region).some((cell) => layout.tileAt(cell))) continue;
    yield errorAt(['regions', index], scenarioCause('emptyRegion'));
  }
}

function* checkMonsters(survey: Survey, pack: Pack, claims: Claims): Generator<Problem> {
  const layout = survey.ground;
  for (const [index, monster] of survey.entries('monsters')) {
    const path = ['monsters', index, 'at'];
    const size: Size = pack.monsters.find((kind) => kind.id === monster.kind)?.size ?? [1, 1];
    const place = placeAt(layout.cellOf(monster.at), monster.turned);
    if (isSmall(size)) yield* checkGround(layout, monster.at, path, WALKABLE);
    else if (!fits(layout, size, place)) {
      const [width, height] = monster.turned ? [size[1], size[0]] : size;
      yield errorAt(path, scenarioCause('doesNotFit', { width, height, at: pointText(monster.at) }));
    }
    yield* claims.take(footprint(size, place), figureLayers(partySizesOf(monster)), path);
  }
}

/** Everything that stands on a space. Treasure may lie on a trap, and a monster may stand on either. */
export function* checkPlacement(
  scenario: Scenario,
  pack: Pack,
  survey = wholeSurvey(scenario),
): Generator<Problem> {
  const layout = survey.ground;
  const claims = new Claims(layout);

  function* place(point: Point, path: Path, layers: string[], allowed = FIRM): Generator<Problem> {
    yield* checkGround(layout, point, path, allowed);
    yield* claims.take([layout.cellOf(point)], layers, path);
  }

  if (scenario.start.length < LARGEST_PARTY) {
    yield errorAt(['start'], scenarioCause('tooFewStarts', { count: scenario.start.length }));
  }
  for (const [index, point] of scenario.start.entries()) {
    yield* place(point, ['start', index], [...ALL_FIGURES, 'traps', 'treasure']);
  }
  for (const [index, stairs] of scenario.stairs.entries()) {
    for (const end of ['from', 'to'] as const) {
      yield* place(stairs[end], ['stairs', index, end], ['traps', 'treasure']);
    }
  }
  for (const [index, { at }] of survey.entries('levers')) {
    yield* place(at, ['levers', index, 'at'], ['treasure']);
  }
  for (const [index, { at }] of survey.entries('escorts')) {
    yield* place(at, ['escorts', index, 'at'], ALL_FIGURES);
  }
  for (const [index, { at, life }] of survey.entries('objects')) {
    yield* place(at, ['objects', index, 'at'], life ? [...ALL_FIGURES, 'treasure'] : ['treasure']);
  }
  yield* checkTraps(survey, claims);
  yield* checkBoulders(survey, claims);
  yield* checkRegions(survey);
  for (const [index, { at }] of survey.entries('treasure')) {
    yield* place(at, ['treasure', index, 'at'], ['treasure'], WALKABLE);
  }
  for (const [index, { at }] of survey.entries('decor')) {
    yield* checkGround(layout, at, ['decor', index, 'at'], TERRAIN_KINDS);
  }
  yield* checkMonsters(survey, pack, claims);
  for (const [index, trigger] of scenario.triggers.entries()) {
    for (const { value, path } of partsOf(trigger)) {
      if (value.kind === 'spawn')
        yield* checkGround(layout, value.at, ['triggers', index, ...path, 'at'], WALKABLE);
    }
  }
}
