import type { Role } from '../core/game.ts';
import { colourOfPlayer, nameOf, ownSheet } from './rules/players.ts';
import type { Player, RelicState } from './state.ts';

/** What one screen may know and do. */
export interface Seat {
  /** The players that it answers for. */
  plays: number[];
  /** The players whose hands it sees. */
  sees: number[];
  /** The player whose hand the shared screen is showing, while the others look away. */
  curtain: number | null;
  mayPeek: boolean;
}

export const playerSeat = (ids: readonly (number | string)[]): string => `player:${ids.join('+')}`;

export const peopleIn = ({ players }: RelicState): number[] =>
  players.filter(({ bot }) => !bot).map(({ id }) => id);

export function findSeat(state: RelicState, name: string): Seat | undefined {
  const people = peopleIn(state);
  const onlooker = { plays: [], sees: [], curtain: null, mayPeek: false };
  // Someone alone among bots has nobody to hide a hand from.
  if (name === 'table') {
    return {
      ...onlooker,
      plays: people,
      sees: people.length === 1 ? people : [],
      mayPeek: people.length > 1,
    };
  }
  if (name === 'screen') return { ...onlooker, plays: people };
  if (name === 'spectator') return onlooker;
  const [, kind, list] = /^(player|curtain):(\d(?:\+\d)*)$/.exec(name) ?? [];
  const ids = list?.split('+').map(Number) ?? [];
  if (ids.length === 0 || ids.some((id) => id >= state.players.length)) return undefined;
  if (kind === 'player') return { ...onlooker, plays: ids, sees: ids };
  return ids.length === 1 ? { plays: ids, sees: ids, curtain: ids[0] ?? null, mayPeek: true } : undefined;
}

export function seatNamed(state: RelicState, name: string): Seat {
  const seat = findSeat(state, name);
  if (!seat) throw new Error(`Relic has no seat "${name}"`);
  return seat;
}

export function roleOf(state: RelicState, player: Player): Role {
  return {
    id: String(player.id),
    name: nameOf(state, player),
    icon: player.sheet ? ownSheet(state, player).icon : 'astronaut-helmet',
    colour: colourOfPlayer(state, player),
  };
}

export function guestSeat(state: RelicState, roleIds: readonly string[]): string | null {
  const people = peopleIn(state).map(String);
  if (!roleIds.every((id) => people.includes(id))) return null;
  return roleIds.length === 0 ? 'spectator' : playerSeat(roleIds);
}
