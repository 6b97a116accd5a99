import { type Cell, xOf, yOf } from '../../../grid/cell.ts';
import { cellsBeside, type Edge, isHorizontal } from '../../../grid/edge.ts';
import { DOOR_COST } from '../../board/doorways.ts';
import type { Command } from '../../model/commands.ts';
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

/** What losing all its life is worth to a monster, against the worth of an attack. */
const LIFE_WORTH = 6;
const LEAST_GAIN = 0.2;
/** The steps that a stalking monster gives up to be spared one wound. */
const STALKING = 1.5;

const woundsOn = (scene: Scene, way: Way): number => way.harm + way.burns + scene.perilAt(way.stand);

export const injuryOn = (scene: Scene, way: Way): number =>
  (LIFE_WORTH * woundsOn(scene, way)) / scene.actor.life;

const moveAlong = (way: Way | undefined): Command | undefined =>
  way?.from ? { type: 'move', path: pathOf(way) } : undefined;

function fieldToFoes({ view, actor, foes }: Scene, quarryId: string | undefined): Field {
  const barred = view.map.doors.filter(
    ({ open, lock, barred }) => !open && lock && (barred || actor.rank !== 'boss'),
  );
  const vital = foes.filter((foe) =>
    quarryId ? foe.id === quarryId : isVital(view, foe) && foe.speed === 0,
  );
  const goals = (vital.length > 0 ? vital : foes).flatMap(({ cells }) => cells);
  return fieldToFigures(
    roadsOf(view, actor),
    goals,
    barred.map(({ id }) => id),
  );
}

/** Towards the heroes, through any door that it can open. With no way to them, as near as it can get. */
export function approach(
  scene: Scene,
  ways: readonly Way[],
  movement: number,
  { stalks, quarryId }: Skills,
): Command | undefined {
  if (movement === 0 || scene.foes.length === 0) return undefined;
  const field = fieldToFoes(scene, quarryId);
  const cells = scene.foes.flatMap((foe) => foe.cells);
  const isCutOff = field.at(scene.here) === Infinity;
  const door = isCutOff ? undefined : field.doorAhead(scene.here, movement - DOOR_COST + 1);
  const opening =
    door &&
    openOffers(scene.view, 'door').find(({ command }) => command.type === 'door' && command.door === door);
  if (opening) return opening.command;
  const left = (way: Way): number => (isCutOff ? gap(way.stand.cells, cells) : field.at(way.stand));
  const survivable = ways.filter((way) => !way.from || woundsOn(scene, way) < scene.actor.life);
  // It need get no nearer than it takes to strike next turn, with a step to spare.
  const danger = stalks && !isCutOff && field.at(scene.here) > scene.actor.speed ? dangerTo(scene) : null;
  const risk = (way: Way): number =>
    danger
      ? Math.max(scene.actor.speed - 1, left(way)) + STALKING * danger(way.stand) + left(way) / 50
      : left(way);
  return moveAlong(bestOf(survivable, (way) => -risk(way) - woundsOn(scene, way) - way.cost / 100));
}

/** Shuts a door that has every hero on its far side, and no monster. */
function slamDoor(scene: Scene): Command | undefined {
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

/** Once it has attacked: off any hazard and, if it is wary, to where the heroes will hurt it least. */
export function withdraw(
  scene: Scene,
  ways: readonly Way[],
  isWary: boolean,
  closesDoors: boolean,
): Command | undefined {
  const slam = closesDoors && isWary ? slamDoor(scene) : undefined;
  if (slam) return slam;
  const danger = isWary ? dangerTo(scene) : (): number => 0;
  const safety = (way: Way): number =>
    -danger(way.stand) - 2 * woundsOn(scene, way) - (way.from ? LEAST_GAIN + way.cost / 100 : 0);
  return moveAlong(bestOf(ways, safety));
}
