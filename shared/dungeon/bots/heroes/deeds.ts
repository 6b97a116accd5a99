import { DOOR_COST } from '../../board/doorways.ts';
import type { Command } from '../../model/commands.ts';
import type { FigureView, Offer } from '../../view/schema.ts';
import { walking, waysWithin } from '../chart/ways.ts';
import { bestOf } from '../choosing.ts';
import { gap, tokensOn } from '../figures.ts';
import { canWalk, commandOf, openOffers, type TurnView } from '../turn.ts';
import type { Outlook } from './outlook.ts';

const NEARBY = 7;
const AT_THE_DOOR = 4;
/** With so few rounds left on a clock, there is no time to gather. */
const TOO_LATE_TO_GATHER = 8;

const doorOffer = ({ party }: Outlook, id: number | undefined): Offer | undefined =>
  openOffers(party.view, 'door').find(
    ({ command }) => command.type === 'door' && command.door === id && command.open,
  );

/** Whoever strikes first in a room has much the better of it, so the party gathers at its door and opens it afresh. */
function isPartyReady({ party, errand, floor, hero }: Outlook): boolean {
  if (party.isRash || party.isChased) return true;
  const isRushed = party.isHurried && party.hasAtMost(TOO_LATE_TO_GATHER);
  if (isRushed || party.leaders !== party.heroes) return floor <= NEARBY;
  const { view, heroes } = party;
  const canJoinIn = (each: FigureView): boolean => {
    const hasAttack = !each.done && (each !== hero || view.turn?.declares || view.turn?.attacks !== 0);
    const near = view.outdoor ? each.speed : Math.max(AT_THE_DOOR, heroes.length + 1);
    return hasAttack && party.distance(errand.field, each) <= near;
  };
  return heroes.every(canJoinIn);
}

/** V8.3 */
function look(
  { scene, party, hero, errand }: Outlook,
  turn: TurnView,
  movement: number,
): Command | undefined {
  const { lookouts } = party.view.map;
  if (!turn.declares && turn.movement === 0) return undefined;
  const ways = waysWithin(scene, movement).filter(
    ({ stand }) => lookouts.includes(stand.place.cell) && errand.field.at(stand) <= 3,
  );
  const way = bestOf(ways, ({ cost, harm, stand }) => -cost - 5 * (harm + scene.perilAt(stand)));
  if (!way) return undefined;
  if (!turn.declares) return { type: 'look', ...walking(way) };
  return { type: 'look', ...walking(way), declare: way.cost <= hero.speed ? 'advance' : 'run' };
}

function offerAtSpot(outlook: Outlook): Offer | undefined {
  const { party, errand } = outlook;
  const { spot, ally } = errand;
  if (ally)
    return openOffers(party.view, 'order').find(
      ({ command }) => command.type === 'order' && command.ally === ally.id,
    );
  if (spot?.deed === 'door') return doorOffer(outlook, spot.doorId);
  if (spot?.deed === 'takeObject' || spot?.deed === 'useObject')
    return openOffers(party.view, spot.deed).find(
      ({ command }) => 'object' in command && command.object === spot.objectId,
    );
  if (spot?.deed !== 'chest' && spot?.deed !== 'lever') return undefined;
  return openOffers(party.view, spot.deed).find(({ cells = [] }) =>
    cells.some((cell) => spot.cells.includes(cell)),
  );
}

/** What the errand calls for within this turn's reach: a door on the way, or the deed at its end. */
export function errandDeed(outlook: Outlook, turn: TurnView): Command | undefined {
  const { hero, errand, distance, party, floor } = outlook;
  const own = turn.declares ? outlook.sheet.moves.run.movement : turn.movement;
  const movement = canWalk(hero) ? own : 0;
  const door =
    movement >= DOOR_COST &&
    distance > floor &&
    errand.field.doorAhead(outlook.scene.here, movement - DOOR_COST + 1);
  if (door) {
    const opening = doorOffer(outlook, door);
    const isRunning = turn.declares && errand.kind !== 'hunt';
    return opening && commandOf(isRunning && opening.needs ? { ...opening, needs: ['run'] } : opening);
  }
  const { spot, ally } = errand;
  const price = spot?.deed === 'look' ? 0 : DOOR_COST;
  // A goal in a pit or on a trap is further by the field than on foot.
  const harm = spot ? 5 * Math.max(0, ...spot.cells.map((cell) => party.roads.standAt({ cell }).harm)) : 0;
  const isNear = ally ? gap(hero.cells, ally.cells) <= movement + 2 : distance - harm + price <= movement + 1;
  if (!(ally || spot?.deed) || !isNear) return undefined;
  if (ally && !turn.declares && turn.orders === 0) return undefined;
  if (spot?.reveals && !isPartyReady(outlook)) return undefined;
  if (spot?.deed === 'look') return look(outlook, turn, movement);
  const offer = offerAtSpot(outlook);
  return offer && commandOf(offer);
}

/** V4.6: with nothing to strike, a hero tears an ally's web. */
export function tearWeb({ party, hero }: Outlook, turn: TurnView): Command | undefined {
  const isNeeded = party.heroes.some((ally) => ally !== hero && tokensOn(ally, 'web') > 0);
  if (!isNeeded || (!turn.declares && turn.attacks === 0)) return undefined;
  const [offer] = openOffers(party.view, 'freeFromWeb');
  return offer && commandOf(offer);
}
