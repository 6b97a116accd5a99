import type { Applied, Outcome } from '../../core/game.ts';
import type { Message } from '../../core/message.ts';
import type { Command } from '../model/commands.ts';
import type { DungeonEvent } from '../model/events.ts';
import type { DungeonState } from '../model/state.ts';
import { seatNamed } from '../rules/seats.ts';
import type { DungeonView } from '../view/schema.ts';
import { viewOf } from '../view/view.ts';

export type Played = Applied<DungeonState, DungeonEvent>;
export type Apply = (
  state: DungeonState,
  seat: string,
  command: Command,
) => Outcome<DungeonState, DungeonEvent>;

/** All that a shortcut has of the game, which is what a player has: a seat's view, and its commands. */
export interface Controls {
  viewFor(seat: string): DungeonView;
  /** Gives what happened, or null if the command was refused. */
  play(seat: string, command: Command): DungeonEvent[] | null;
  log(line: Message): void;
}

/** Far above what a march across the largest map needs. */
const MOST_COMMANDS = 20_000;

/** Ordinary commands, played one after another and joined into one step, so that one undo takes them all back. */
export class Sequence implements Controls {
  private count = 0;

  constructor(
    public played: Played,
    private readonly apply: Apply,
  ) {}

  get state(): DungeonState {
    return this.played.state;
  }

  viewFor(seat: string): DungeonView {
    return viewOf(this.state, seatNamed(seat));
  }

  play(seat: string, command: Command): DungeonEvent[] | null {
    return this.add(this.apply(this.state, seat, command));
  }

  add(next: Outcome<DungeonState, DungeonEvent>): DungeonEvent[] | null {
    if (++this.count > MOST_COMMANDS) throw new Error(`A shortcut ran past ${MOST_COMMANDS} commands`);
    if (!next.ok) return null;
    const { events, exposed, side } = this.played;
    this.played = {
      ...next,
      events: [...events, ...next.events],
      exposed: exposed ?? next.exposed,
      // Undo asks the opponent of whoever first learnt something.
      side: !exposed && next.exposed ? next.side : side,
    };
    return next.events;
  }

  log(line: Message): void {
    this.played = { ...this.played, events: [...this.played.events, line] };
  }

  /** Keeps what is left of a shortcut in the state, where it waits for the other players. */
  keep<Key extends 'march' | 'monsterRun'>(key: Key, left: DungeonState[Key]): void {
    const state = { ...this.state };
    if (left) state[key] = left;
    else delete state[key];
    this.played = { ...this.played, state };
  }
}
