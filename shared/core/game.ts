import { z } from 'zod';
import { type Message, messageSchema } from './message.ts';
import { localTextSchema } from './text.ts';

/** What the saved-games list shows. It holds nothing secret. */
export const gameSummarySchema = z.strictObject({
  title: localTextSchema,
  round: z.int(),
  players: z.array(z.strictObject({ name: localTextSchema, icon: z.string(), colour: z.string() })),
  /** How it ended, or null while it goes on. */
  ending: messageSchema.nullable(),
});
export type GameSummary = z.infer<typeof gameSummarySchema>;

/** A part in a game that a guest can ask to play. */
export const roleSchema = z.strictObject({
  id: z.string(),
  name: localTextSchema,
  icon: z.string(),
  colour: z.string(),
});
export type Role = z.infer<typeof roleSchema>;

/** The parts that are played together, and those with which people oppose them. A part played by a bot is no rival. */
export interface PartyRoles {
  members: string[];
  rivals: string[];
}

export interface PictureCut {
  hash: string;
  /** Only these squares, given by their top left corners in pixels, may be sent. Null allows it whole. */
  squares: { side: number; corners: [number, number][] } | null;
  /** It is shown by itself, and not on a token. */
  isLarge?: true;
}

export interface Refused {
  ok: false;
  refusal: Message;
}

export interface Applied<State, Event> {
  ok: true;
  state: State;
  events: Event[];
  /** The side that acted. Undoing a step that exposed something needs its opponent's consent. */
  side: string;
  /** What the step showed that the players could not have known. */
  exposed: 'roll' | 'reveal' | null;
}

export type Outcome<State, Event> = Applied<State, Event> | Refused;

/**
 * All that seats, storage, undo and transport know of a game.
 * Every function is pure, and State is plain JSON. A step shares what it leaves
 * unchanged (such as the scenario) by reference, so comparing two states is cheap.
 */
export interface Game<Setup, State, Command, View, Event extends Message> {
  id: string;
  stateVersion: number;
  /** Brings a state of an earlier version up to date, or gives null if it cannot. It may change the one it is given. */
  convert?(state: object, fromVersion: number): State | null;
  commandSchema: z.ZodType<Command>;

  /** The seat of a screen that everyone looks at. A game always opens on it. */
  sharedSeat: string;
  /** The seat of a second screen that the players work, and that their opponent can see too. */
  audienceSeat: string;
  /** Seats that the second screen may take for a moment, behind a curtain. */
  audienceCurtains?: readonly string[];
  /** What must change before people play these seats from screens of their own, as a command of the shared seat. */
  commandForSeats?(state: State, seats: readonly string[]): Command | null;
  hasSeat(state: State, seat: string): boolean;
  roles(state: State): Role[];
  /** The seat of a guest with these roles, or null if they cannot be held together. None makes a spectator. */
  guestSeat(state: State, roleIds: readonly string[]): string | null;
  /** Only a game whose players form a party has this. */
  partyRoles?(state: State): PartyRoles;
  /** Whether everyone may be shown where that seat points just now. If this is absent, nobody is. */
  showsPointer?(state: State, seat: string): boolean;
  /** The seat that a bot must now play from, or null while the game waits for a person or is over. */
  botSeat(state: State): string | null;
  /** How many commands a round of this game may take beyond the usual most, before its bots are thought to be stuck. */
  extraSteps?(state: State): number;
  /** A bot is given its seat's view and nothing else. The seed settles what it leaves to chance. */
  botCommand(view: View, seed: number): Command;
  /** Whether the bot that must now play may think for long enough to hold up the host. */
  thinksLong?(state: State): boolean;
  /** What that seat may be sent of a picture that its view names, or null if the view names no such picture. */
  picture(state: State, seat: string, id: string): PictureCut | null;
  start(setup: Setup, seed: number): Outcome<State, Event>;
  /** Throws only on a fault in the rules code; an illegal command is refused. */
  apply(state: State, seat: string, command: Command): Outcome<State, Event>;
  reseed(state: State, seed: number): State;
  view(state: State, seat: string): View;
  /** The same view for a bot, with its costly parts worked out only as they are read. */
  glance?(state: State, seat: string): View;
  eventsFor(events: readonly Event[], seat: string): Event[];
  /** Who must agree before that side takes back a roll or a reveal, or null if no human opposes it. */
  opponentOf(state: State, side: string): string | null;
  summary(state: State): GameSummary;
}
