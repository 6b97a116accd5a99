import { message } from '../../../shared/dungeon/model/messages/index.ts';
import { isEnemyNear } from '../../../shared/dungeon/shortcuts/march/enemies.ts';
import { forecastMarch, type MarchForecast } from '../../../shared/dungeon/shortcuts/march/forecast.ts';
import { marchersIn, newMarch } from '../../../shared/dungeon/shortcuts/march/order.ts';
import { groundSeenIn } from '../../../shared/dungeon/view/board.ts';
import type { DungeonView, Offer } from '../../../shared/dungeon/view/schema.ts';
import { type Cell, distance } from '../../../shared/grid/cell.ts';
import { cellsBeside } from '../../../shared/grid/edge.ts';
import type { Spot } from '../../board/offers/spot.ts';
import { foggedZones } from '../../board/zones.ts';

export interface MarchOffer extends Offer {
  forecast: MarchForecast;
}

export function mayMarch(view: DungeonView): boolean {
  const isHeroesTurn = view.mayAct && view.waitingFor === 'heroes' && !view.question;
  return isHeroesTurn && marchersIn(view).some(({ done }) => !done) && !isEnemyNear(view);
}

/** A player who is in the middle of one hero's turn may only have aimed too far, and so is asked first. */
export function isPlayingOneHero({ turn, march, offers }: DungeonView): boolean {
  const canWalk = offers.some(({ command, route }) => command.type === 'move' && !route?.fatigue);
  return turn !== null && canWalk && !march?.stopped;
}

function darkSidesOf(view: DungeonView, edges: number[]): Cell[] {
  return edges.flatMap(cellsBeside).filter((cell) => !groundSeenIn(view).isExplored(cell));
}

/** Where a click on a spot sends the party: a closed door stands for the dark behind it, and a zone for its nearest fog. */
export function goalAt(view: DungeonView, { cell, door, box }: Spot): Cell {
  const isOnDoor = door !== null && Math.min(box.width, box.height) < 1;
  if (isOnDoor) return darkSidesOf(view, door.edges)[0] ?? cell;
  const zone = view.outdoor ? foggedZones(view.map).find((cells) => cells.includes(cell)) : undefined;
  const fog = view.map.fog.filter((each) => zone?.includes(each));
  return fog.sort((a, b) => distance(a, cell) - distance(b, cell))[0] ?? cell;
}

/** What is worth marching to, for the keyboard's cursor. */
export function marchTargets(view: DungeonView): Cell[] {
  const { doors, fog, treasure, stairs } = view.map;
  return [
    ...doors.flatMap(({ open, edges }) => (open ? [] : darkSidesOf(view, edges).slice(0, 1))),
    ...fog.filter((cell, index) => !fog.slice(0, index).some((other) => distance(cell, other) === 1)),
    ...[...treasure, ...stairs].map(({ cell }) => cell),
  ];
}

function warningOf(view: DungeonView, { rounds, threat }: MarchForecast): string {
  if (view.figures.some(({ side, life }) => side === 'heroes' && life === 0)) return 'fallen';
  if (rounds > 0 && view.timers.some((timer) => timer.rounds - 1 < rounds)) return 'timer';
  return rounds > 0 && view.threat.current + threat >= view.threat.wandererCost ? 'wanderer' : 'none';
}

/** Null where there is no safe way, or where nobody would take a step. */
export function marchOffer(view: DungeonView, to: Cell, searching: boolean): MarchOffer | null {
  const march = newMarch(view, to, searching);
  const forecast = march && forecastMarch(view, march);
  if (!forecast || forecast.walks.size === 0) return null;
  const { rounds, threat, end } = forecast;
  return {
    label: message('offer.march', { searching: String(searching) }),
    detail: message('detail.march', { rounds, threat, end, warning: warningOf(view, forecast) }),
    icon: searching ? 'wolf-trap' : 'boot-prints',
    cells: [to],
    command: { type: 'march', to, ...(searching && { searching }) },
    forecast,
  };
}
