import type { PartyRoles, Role } from '../../core/game.ts';
import { Recent } from '../../core/memo.ts';
import { catalogue } from '../../locales/catalogue.ts';
import * as en from '../../locales/en/dungeon/seats.ts';
import * as fr from '../../locales/fr/dungeon/seats.ts';
import { heroCard } from '../model/cards.ts';
import type { DungeonState, Hero } from '../model/state.ts';
import { OVERLORD_ROLE_ID, SIDES, type Side } from '../model/vocabulary.ts';
import { activeFigure, figureById, partyMember } from './figures/stats.ts';

const phrases = catalogue({ en, fr });

/** What one screen may know and do. */
export interface Seat {
  name: string;
  sides: readonly Side[];
  /** The heroes that it plays, or null for all of them. */
  heroes: readonly string[] | null;
  seesSecrets: boolean;
  /** `open` holds unless the table keeps feats secret. */
  seesHands: 'own' | 'open' | 'none';
  referees: boolean;
}

const ONLOOKER = { sides: [], heroes: null, seesSecrets: false, seesHands: 'none', referees: false } as const;

const FIXED_SEATS: readonly Seat[] = [
  // One screen for all: it knows what the heroes know, and acts for both sides.
  { ...ONLOOKER, name: 'table', sides: SIDES, seesHands: 'open', referees: true },
  { ...ONLOOKER, name: 'heroes', sides: ['heroes'], seesHands: 'own' },
  // The heroes' screen, where the overlord can see it too.
  { ...ONLOOKER, name: 'party', sides: ['heroes'], seesHands: 'open' },
  { ...ONLOOKER, name: 'overlord', sides: ['overlord'], seesSecrets: true, referees: true },
  { ...ONLOOKER, name: 'guestOverlord', sides: ['overlord'], seesSecrets: true },
  { ...ONLOOKER, name: 'spectator' },
];

const HERO_SEAT = 'hero:';

export const heroSeatName = (heroIds: readonly string[]): string => HERO_SEAT + heroIds.join('+');

const seatByName = new Map(FIXED_SEATS.map((seat) => [seat.name, seat]));

const HERO_SEATS_KEPT = 64;
const heroSeats = new Recent<string, Seat>(HERO_SEATS_KEPT);

export function findSeat(name: string): Seat | undefined {
  const fixed = seatByName.get(name);
  if (fixed || !name.startsWith(HERO_SEAT)) return fixed;
  return heroSeats.get(name, () => {
    const heroes = name.slice(HERO_SEAT.length).split('+');
    return { ...ONLOOKER, name, sides: ['heroes'], heroes, seesHands: 'own' };
  });
}

export function seatNamed(name: string): Seat {
  const seat = findSeat(name);
  if (!seat) throw new Error(`The dungeon game has no seat "${name}"`);
  return seat;
}

/** Against the automatic overlord, nobody looks behind its screen unless the table has asked to. */
export const isScreenOpen = ({ bots }: DungeonState): boolean => bots.overlord === null || bots.peeking;

export const mayPeek = (state: DungeonState, seat: Seat): boolean => seat.referees && isScreenOpen(state);

export const sideToPlay = (state: DungeonState): Side =>
  state.question?.side ?? activeFigure(state)?.side ?? state.phase;

/** The hero whose player must act or answer, or undefined if any of them may. */
export function heroToPlay(state: DungeonState): Hero | undefined {
  const { question, attack, turn } = state;
  if (!question && !attack) return partyMember(state, turn?.figureId);
  const concerned = [question?.figureId, attack?.attackerId, ...(attack?.victims ?? []), turn?.figureId];
  return concerned.map((id) => partyMember(state, id)).find((hero) => hero !== undefined);
}

/** An escorted figure belongs to every seat of the heroes. */
export function playsFigure(state: DungeonState, seat: Seat, figureId: string | undefined): boolean {
  return !partyMember(state, figureId) || (seat.heroes?.includes(figureId ?? '') ?? true);
}

/** The game waits for this seat, alone or among others. */
export function mayAct(state: DungeonState, seat: Seat): boolean {
  const side = sideToPlay(state);
  if (state.result || !seat.sides.includes(side)) return false;
  return side === 'overlord' || playsFigure(state, seat, heroToPlay(state)?.id);
}

export function seesHand(state: DungeonState, seat: Seat, heroId: string | null | undefined): boolean {
  if (seat.seesHands === 'open') return !state.options.secretFeats;
  return (
    seat.seesHands === 'own' &&
    figureById(state, heroId) !== undefined &&
    playsFigure(state, seat, heroId ?? '')
  );
}

export const OVERLORD_ROLE: Role = {
  id: OVERLORD_ROLE_ID,
  name: phrases.overlordRole.name,
  icon: 'overlord-helm',
  colour: '#b57be8',
};

export function rolesIn(state: DungeonState): Role[] {
  const heroes = state.heroes.map(({ id }) => {
    const { name, icon, colour } = heroCard(state.setup.pack, id);
    return { id, name, icon, colour };
  });
  return isScreenOpen(state) ? [...heroes, OVERLORD_ROLE] : heroes;
}

export function guestSeat(state: DungeonState, roleIds: readonly string[]): string | null {
  const known = rolesIn(state).map(({ id }) => id);
  if (!roleIds.every((id) => known.includes(id))) return null;
  if (roleIds.length === 0) return 'spectator';
  if (!roleIds.includes(OVERLORD_ROLE.id)) return heroSeatName(roleIds);
  return roleIds.length === 1 ? 'guestOverlord' : null;
}

export const partyRoles = ({ heroes, bots }: DungeonState): PartyRoles => ({
  members: heroes.map(({ id }) => id),
  rivals: bots.overlord === null ? [OVERLORD_ROLE_ID] : [],
});

/** Where the overlord points could betray a hidden room, even on ground that the heroes know. */
export function showsPointer(state: DungeonState, name: string): boolean {
  const seat = seatNamed(name);
  return !seat.seesSecrets && mayAct(state, seat);
}
