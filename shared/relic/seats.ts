import type { Role } from '../core/game.ts';
import { colourOfPlayer, nameOf, ownSheet } from './rules/players.ts';
import { MAX_SEATS } from './setup.ts';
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
  /** It may hand a place to a bot, or take it back. */
  hosts: boolean;
  /** It has the referee's tools open. */
  referees: boolean;
}

const ONLOOKER: Seat = { plays: [], sees: [], curtain: null, mayPeek: false, hosts: false, referees: false };

export const CURTAIN_SEATS = Array.from({ length: MAX_SEATS }, (_, id) => `curtain:${id}`);

export const peopleIn = ({ players }: RelicState): number[] =>
  players.filter(({ bot }) => !bot).map(({ id }) => id);

/** The places in a name such as `player:0+2`. */
export const placesIn = (name: string): number[] => name.split(':')[1]?.split('+').map(Number) ?? [];

/** A place that a bot holds is seen from `bot:N` alone. From `auto:N`, the program gives a person's only answer. */
export function findSeat(state: RelicState, name: string): Seat | undefined {
  const people = peopleIn(state);
  if (name === 'table' || name === 'referee') {
    // Someone alone among bots has nobody to hide a hand from.
    const isAlone = people.length === 1;
    return {
      ...ONLOOKER,
      plays: people,
      sees: isAlone ? people : [],
      mayPeek: !isAlone,
      hosts: true,
      referees: name === 'referee',
    };
  }
  if (name === 'screen') return { ...ONLOOKER, plays: people, mayPeek: true };
  if (name === 'spectator') return ONLOOKER;
  const places = placesIn(name);
  if (!/^(bot:\d|auto:\d|curtain:\d|player:\d(\+\d)*)$/.test(name) || places.some((id) => !state.players[id]))
    return undefined;
  const own = places.filter((id) => people.includes(id) !== name.startsWith('bot:'));
  const curtained = name.startsWith('curtain:');
  return {
    ...ONLOOKER,
    plays: own,
    sees: own,
    curtain: curtained ? (places[0] ?? null) : null,
    mayPeek: curtained,
  };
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

export function guestSeat({ players }: RelicState, roleIds: readonly string[]): string | null {
  if (!roleIds.every((role) => players.some(({ id }) => String(id) === role))) return null;
  return roleIds.length === 0 ? 'spectator' : `player:${roleIds.join('+')}`;
}
