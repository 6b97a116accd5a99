import type { Message } from '../../../core/message.ts';
import { footprint } from '../../../grid/footprint.ts';
import { areAdjacent, doorState, gapBetween, isExplored, layoutIn } from '../../board/ground.ts';
import type { Mover } from '../../board/mover.ts';
import type { Way } from '../../board/routes.ts';
import { message } from '../../model/messages/index.ts';
import type { Hero } from '../../model/state.ts';
import { moverOf } from '../../rules/board.ts';
import { isByLever } from '../../rules/deeds/surroundings.ts';
import { doorCells, doorId, doorsteps, isDoorKnown } from '../../rules/explore/doors.ts';
import { isLookout, mayLook } from '../../rules/explore/zones.ts';
import { isEscort, isHero, isStanding, nameOf, sizeOf } from '../../rules/figures/stats.ts';
import { tokenCount } from '../../rules/figures/tokens.ts';
import type { Offer } from '../schema.ts';
import { BESIDE, type Planner } from './planner.ts';

function warningOf(mover: Mover, way: Way): Message | null {
  if (way.risky) return message(mover.isOnKnownTrap(way.place) ? 'detail.stopsOnTrap' : 'detail.harmfulWay');
  return mover.isCaughtAt(way.place) ? message('detail.caught') : null;
}

/** V8.3: from the edge of a zone, a hero may stop and look at once. */
export function lookOffers(planner: Planner): Offer[] {
  const { state, actor } = planner;
  if (!mayLook(state, actor) || !isLookout(state, actor.place.cell)) return [];
  return [
    {
      label: message('offer.look'),
      detail: message('detail.look'),
      icon: 'spyglass',
      ...planner.onTheSpot({ type: 'look' }),
    },
  ];
}

export function leverOffers(planner: Planner): Offer[] {
  const { state } = planner;
  return state.setup.scenario.levers
    .map((spec) => ({ ...spec, at: layoutIn(state).cellOf(spec.at) }))
    .filter(({ id, at }) => isExplored(state, at) && planner.isNear(at) && !state.leversPulled.includes(id))
    .sort((a, b) => a.at - b.at)
    .map(({ name, icon, at }) => ({
      label: message('offer.lever', { lever: name }),
      detail: message('detail.movement', { cost: 2 }),
      icon,
      cells: [at],
      ...planner.approach({ type: 'lever', at }, (way) => isByLever(state, way.place.cell, at)),
    }));
}

export function moveOffers(planner: Planner): Offer[] {
  const { state, actor } = planner;
  const mover = moverOf(state, actor);
  const label = message('offer.move');
  return planner.ways
    .filter(({ path }) => path.length > 0)
    .map((way) => {
      const cells = footprint(mover.size, way.place);
      const offer: Offer = { label, icon: 'footprint', cells, ...planner.terms({ type: 'move' }, way) };
      const detail = warningOf(mover, way);
      if (detail) offer.detail = detail;
      if (mayLook(state, actor) && isLookout(state, way.place.cell)) offer.reveals = true;
      return offer;
    });
}

export function doorOffers(planner: Planner): Offer[] {
  const { state, actor } = planner;
  const size = sizeOf(state, actor);
  const isUsable = planner.seesSecrets && !isHero(actor);
  const doors = layoutIn(state).doors.filter(
    (door) =>
      door.edges.some((edge) => planner.isNear(edge >> 1)) &&
      (isDoorKnown(state, door) || (isUsable && doorCells(door).some((cell) => isExplored(state, cell)))),
  );
  return doors
    .sort((a, b) => doorId(a) - doorId(b))
    .flatMap((door) => {
      const open = !doorState(state, door).open;
      const within = doorsteps(state, door);
      // An open door is offered only from beside it, so that a click in a doorway is plainly a move.
      const isNear = (way: Way): boolean =>
        (open || way.path.length === 0) && footprint(size, way.place).some((cell) => within.has(cell));
      const deed = { type: 'door', door: doorId(door), open } as const;
      const mayReach = gapBetween([actor.place.cell], doorCells(door)) <= planner.furthest + BESIDE;
      const terms = mayReach ? planner.approach(deed, isNear) : planner.onTheSpot(deed);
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
  const chests = state.treasure.filter(
    ({ kind, cell }) => kind === 'chest' && planner.isNear(cell) && isExplored(state, cell),
  );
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
  if (tokenCount(ally, 'web') === 0 || isEscort(ally)) return [];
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
