import { type Cell, xOf, yOf } from '../../../grid/cell.ts';
import { cellsBeside, type Edge, isHorizontal } from '../../../grid/edge.ts';
import { DOOR_COST } from '../../board/doorways.ts';
import type { Command } from '../../model/commands.ts';
import type { DungeonView, FigureView } from '../../view/schema.ts';
import { type Field, fieldToFigures } from '../chart/field.ts';
import { roadsOf } from '../chart/roads.ts';
import type { Scene } from '../chart/scene.ts';
import { pathOf, type Way } from '../chart/ways.ts';
import { bestOf } from '../choosing.ts';
import { dangerTo } from '../fight/danger.ts';
import { gap, monstersIn } from '../figures.ts';
import { openOffers } from '../turn.ts';
import type { Skills } from './skills.ts';
import { isVital } from './targets.ts';
import { preyOf, strayingFrom, wardOf } from './temperament.ts';

/** What losing all its life is worth to a monster, against the worth of an attack. */
const LIFE_WORTH = 6;
const LEAST_GAIN = 0.2;
/** The steps that a stalking monster gives up to be spared one wound. */
const STALKING = 1.5;
/** What each step costs by which a guard strays from its ward. */
const GUARDING = 3;

const woundsOn = (scene: Scene, way: Way): number => way.harm + way.burns + scene.perilAt(way.stand);

export const injuryOn = (scene: Scene, way: Way): number =>
  (LIFE_WORTH * woundsOn(scene, way)) / scene.actor.life;

export const moveAlong = (way: Way | undefined): Command | undefined =>
  way?.from ? { type: 'move', path: pathOf(way) } : undefined;

/** How far that monster has to go to the nearest of some figures, through the doors that it can open. */
export function fieldToward(view: DungeonView, monster: FigureView, goals: readonly FigureView[]): Field {
  const barred = view.map.doors.filter(
    ({ open, lock, barred }) => !open && lock && (barred || monster.rank !== 'boss'),
  );
  return fieldToFigures(
    roadsOf(view, monster),
    goals.flatMap(({ cells }) => cells),
    barred.map(({ id }) => id),
  );
}

export function fieldToFoes(scene: Scene, { quarryId, heedsTemperament, plans }: Skills): Field {
  const { view, actor, foes } = scene;
  const fieldTo = (goals: readonly FigureView[]): Field => fieldToward(view, actor, goals);
  const vital = foes.filter((foe) =>
    quarryId ? foe.id === quarryId : isVital(view, foe) && (foe.speed === 0 || plans),
  );
  if (vital.length > 0) return fieldTo(vital);
  const prey = heedsTemperament && actor.temperament === 'hunt' ? preyOf(scene) : undefined;
  const toPrey = prey && fieldTo([prey]);
  return toPrey && toPrey.at(scene.here) < Infinity ? toPrey : fieldTo(foes);
}

/** The way towards the heroes. With no way to them, as near as it can get. */
function approachWay(scene: Scene, ways: readonly Way[], skills: Skills): Way | undefined {
  const { actor, foes, here } = scene;
  if (foes.length === 0) return undefined;
  const field = fieldToFoes(scene, skills);
  const cells = foes.flatMap((foe) => foe.cells);
  const isCutOff = field.at(here) === Infinity;
  const left = (way: Way): number => (isCutOff ? gap(way.stand.cells, cells) : field.at(way.stand));
  const survivable = ways.filter((way) => !way.from || woundsOn(scene, way) < actor.life);
  const best = (risk: (way: Way) => number): Way | undefined =>
    bestOf(survivable, (way) => -risk(way) - woundsOn(scene, way) - way.cost / 100);

  const ward = skills.heedsTemperament && !skills.quarryId ? wardOf(scene) : undefined;
  if (ward) return best((way) => left(way) + GUARDING * strayingFrom(ward, way.stand.cells));
  if (!skills.stalks || isCutOff || field.at(here) <= actor.speed) return best(left);
  const danger = dangerTo(scene);
  // It need get no nearer than it takes to strike next turn, with a step to spare.
  return best((way) => Math.max(actor.speed - 1, left(way)) + STALKING * danger(way.stand) + left(way) / 50);
}

/** Opens the door that lies on its way to the heroes, if it can get there. */
export function doorOnTheWay(scene: Scene, movement: number, skills: Skills): Command | undefined {
  const field = fieldToFoes(scene, skills);
  const isCutOff = field.at(scene.here) === Infinity;
  const door = isCutOff ? undefined : field.doorAhead(scene.here, movement - DOOR_COST + 1);
  if (!door) return undefined;
  return openOffers(scene.view, 'door').find(
    ({ command }) => command.type === 'door' && command.door === door,
  )?.command;
}

/** Towards the heroes, through any door that it can open. */
export function approach(
  scene: Scene,
  ways: readonly Way[],
  movement: number,
  skills: Skills,
): Command | undefined {
  if (movement === 0 || scene.foes.length === 0) return undefined;
  return doorOnTheWay(scene, movement, skills) ?? moveAlong(approachWay(scene, ways, skills));
}

/** Shuts a door that has every hero on its far side, and no monster. */
export function slamDoor(scene: Scene): Command | undefined {
  const { view, actor, foes } = scene;
  const isWorthShutting = (edges: readonly Edge[]): boolean => {
    const [edge = 0] = edges;
    const along = isHorizontal(edge) ? yOf : xOf;
    const sideOf = ([cell = 0]: readonly Cell[]): boolean => along(cell) >= along(cellsBeside(edge)[1]);
    const ours = sideOf(actor.cells);
    const neighbours = monstersIn(view).filter(({ cells }) => gap(cells, actor.cells) <= 8);
    return (
      gap(actor.cells, edges.flatMap(cellsBeside)) <= 1 &&
      foes.every(({ cells }) => sideOf(cells) !== ours) &&
      neighbours.every(({ cells, done, id }) => id === actor.id || (done && sideOf(cells) === ours))
    );
  };
  const door = view.map.doors.find(({ open, hidden, edges }) => open && !hidden && isWorthShutting(edges));
  if (!door) return undefined;
  return openOffers(view, 'door').find(({ command }) => command.type === 'door' && command.door === door.id)
    ?.command;
}

/** Off any hazard and, if it is wary, to where the heroes will hurt it least. */
function refugeAmong(scene: Scene, ways: readonly Way[], isWary: boolean): Way | undefined {
  const danger = isWary ? dangerTo(scene) : (): number => 0;
  const safety = (way: Way): number =>
    -danger(way.stand) - 2 * woundsOn(scene, way) - (way.from ? LEAST_GAIN + way.cost / 100 : 0);
  return bestOf(ways, safety);
}

/** Once it has attacked. */
export function withdraw(
  scene: Scene,
  ways: readonly Way[],
  isWary: boolean,
  skills: Skills,
): Command | undefined {
  const slam = skills.closesDoors && isWary ? slamDoor(scene) : undefined;
  return slam ?? moveAlong(refugeAmong(scene, ways, isWary));
}
