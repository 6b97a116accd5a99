import { footprint } from '../../../grid/footprint.ts';
import { areAdjacent, doorState, isExplored, layoutIn } from '../../board/ground.ts';
import { Mover } from '../../board/mover.ts';
import type { Way } from '../../board/routes.ts';
import { doorCells, doorId, doorsteps, isDoorKnown } from '../../explore/doors.ts';
import { isHero, isStanding, nameOf, sizeOf } from '../../figures/stats.ts';
import { tokenCount } from '../../figures/tokens.ts';
import { message } from '../../messages/index.ts';
import type { Hero } from '../../state.ts';
import type { Offer } from '../schema.ts';
import type { Planner } from './planner.ts';

export function moveOffers(planner: Planner): Offer[] {
  const { state, actor } = planner;
  const mover = new Mover(state, actor);
  return planner.ways
    .filter(({ path }) => path.length > 0)
    .map((way) => {
      const cells = footprint(mover.size, way.place);
      const offer = {
        label: message('offer.move'),
        icon: 'footprint',
        cells,
        ...planner.terms({ type: 'move' }, way),
      };
      const detail = message(mover.isOnKnownTrap(way.place) ? 'detail.stopsOnTrap' : 'detail.harmfulWay');
      return way.risky ? { ...offer, detail } : offer;
    });
}

export function doorOffers(planner: Planner): Offer[] {
  const { state, actor } = planner;
  const size = sizeOf(state, actor);
  const isUsable = planner.seesSecrets && !isHero(actor);
  const doors = layoutIn(state).doors.filter(
    (door) =>
      isDoorKnown(state, door) || (isUsable && doorCells(door).some((cell) => isExplored(state, cell))),
  );
  return doors
    .sort((a, b) => doorId(a) - doorId(b))
    .flatMap((door) => {
      const open = !doorState(state, door).open;
      const within = doorsteps(state, door);
      // An open door is offered only from beside it, so that a click in a doorway is plainly a move.
      const isNear = (way: Way): boolean =>
        (open || way.path.length === 0) && footprint(size, way.place).some((cell) => within.has(cell));
      const terms = planner.approach({ type: 'door', door: doorId(door), open }, isNear);
      if (!open && terms.refusal) return [];
      const label = message(open ? 'offer.open' : 'offer.close', { kind: door.spec.kind });
      return [
        {
          label,
          detail: message('detail.movement', { cost: 2 }),
          icon: 'wooden-door',
          cells: doorCells(door),
          ...terms,
        },
      ];
    });
}

export function chestOffers(planner: Planner): Offer[] {
  const { state } = planner;
  const chests = state.treasure.filter(({ kind, cell }) => kind === 'chest' && isExplored(state, cell));
  return chests
    .sort((a, b) => a.cell - b.cell)
    .map(({ cell }) => {
      const isOnIt = (way: Way): boolean => way.place.cell === cell;
      const command = { type: 'chest' } as const;
      const terms = planner.ways.some(isOnIt)
        ? planner.approach(command, isOnIt)
        : { command, refusal: message('refuse.noChest') };
      return {
        label: message('offer.chest'),
        detail: message('detail.movement', { cost: 2 }),
        icon: 'open-chest',
        cells: [cell],
        ...terms,
      };
    });
}

export function allyOffers(planner: Planner, ally: Hero): Offer[] {
  const { state } = planner;
  const where = { cells: [ally.place.cell], figureId: ally.id };
  const params = { ally: nameOf(state, ally) };
  const isBeside = (way: Way): boolean => areAdjacent(state, [way.place.cell], where.cells);
  if (!isStanding(ally)) {
    const terms = planner.approach({ type: 'order', order: 'revive', ally: ally.id }, isBeside);
    return [
      {
        label: message('offer.revive', params),
        detail: message('detail.revive'),
        icon: 'health-potion',
        ...where,
        ...terms,
      },
    ];
  }
  if (tokenCount(ally, 'web') === 0) return [];
  const terms = planner.approach({ type: 'freeFromWeb', ally: ally.id }, isBeside);
  return [
    {
      label: message('offer.freeFromWeb', params),
      detail: message('detail.freeFromWeb'),
      icon: 'spider-web',
      ...where,
      ...terms,
    },
  ];
}
