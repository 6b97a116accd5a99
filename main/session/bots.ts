import { type BotSpeed, botSpeedSchema, type Pace } from '../../shared/routes/seats.ts';
import { Refusal } from '../rpc/refusal.ts';
import type { Fault } from '../rpc/router.ts';
import type { Head } from '../store/history.ts';
import type { Preferences } from '../store/preferences.ts';
import { botCommandIn } from './bot-command.ts';
import { botSeed, type SeedSource } from './seeds.ts';
import { PROGRAM, type Table, type TableChange } from './table.ts';

const SPEED = 'botSpeed';
/** The pause after a step has been shown. One with nothing to show gets a third of it. */
export const PAUSE_MS: Record<BotSpeed, number> = { slow: 1500, normal: 600, fast: 0 };
/** Once one screen is ready, the others have this long. A sleeping phone must not stop the game. */
export const PATIENCE_MS = 8000;
/** A bot that plays this many steps in one round is going round in circles. */
export const MOST_STEPS_IN_A_ROUND = 1000;

/** A screen on which someone follows the game. */
export interface Watcher {
  /** It has played out all that it was sent, and nothing is being read on it. */
  readonly isReady: boolean;
  /** Its link is slow or gone, so that it is not waited for. */
  isSlow?(): boolean;
}

/** Works out a bot's command away from the host's thread. */
export interface Thinker {
  commandFor(gameId: string, state: object, seat: string, seed: number): Promise<unknown>;
}

/** What a bot is thinking about, or has thought. `give` gives its command, or throws what went wrong. */
interface Thought {
  head: Head;
  seed: number;
  give?: () => unknown;
}

interface Parts {
  thinker: Thinker;
  preferences: Preferences;
  seeds: SeedSource;
  table(): Table | null;
  watchers(): Watcher[];
  onPace(pace: Pace): void;
  onFault(fault: Fault): void;
}

/** Plays the bots' commands one at a time, each once people have seen the last. */
export class Bots {
  pace: Pace;
  private timer: NodeJS.Timeout | undefined;
  /** Those that were given up on, and are not waited for until they have caught up. */
  private readonly stragglers = new WeakSet<Watcher>();
  private wasEventful = true;
  private streak = { round: 0, steps: 0 };
  private retries = 0;
  private thought: Thought | undefined;
  /** The pause is over, and only the thought is waited for. */
  private isDue = false;

  constructor(private readonly parts: Parts) {
    this.pace = {
      speed: parts.preferences.get(SPEED, botSpeedSchema) ?? 'normal',
      paused: false,
      stuck: false,
    };
  }

  /** Going on also gives a stuck bot another try. */
  setPace({ speed = this.pace.speed, paused }: Partial<Pace>): void {
    if (speed !== this.pace.speed) this.parts.preferences.set(SPEED, speed);
    this.change(paused === undefined ? { speed } : { speed, paused, stuck: this.pace.stuck && paused });
  }

  onTable(): void {
    this.streak.steps = 0;
    this.change({ paused: false, stuck: false });
  }

  onChange({ cause, events, author }: TableChange): void {
    this.wasEventful = events.length > 0;
    if (author !== PROGRAM) this.streak.steps = 0;
    // An undo that stops among a bot's steps would be played over at once.
    const paused = this.pace.paused || (cause === 'undo' && Boolean(this.parts.table()?.botSeat));
    this.change({ paused, stuck: false });
  }

  /** Looks again at whether a bot may play, and when. */
  wake(): void {
    clearTimeout(this.timer);
    this.isDue = false;
    const table = this.parts.table();
    if (!table || this.pace.paused || this.pace.stuck) return;
    this.thinkAhead(table);
    const watchers = this.parts.watchers();
    const ready = watchers.filter(({ isReady }) => isReady);
    for (const watcher of ready) this.stragglers.delete(watcher);
    if (ready.length === 0 || table.botSeat === null) return;

    const late = watchers.filter(
      (watcher) => !watcher.isReady && !this.stragglers.has(watcher) && !watcher.isSlow?.(),
    );
    const pause = PAUSE_MS[this.pace.speed] / (this.wasEventful ? 1 : 3);
    const play = (): void => {
      for (const watcher of late) this.stragglers.add(watcher);
      this.play(table);
    };
    this.timer = setTimeout(play, late.length > 0 ? PATIENCE_MS : pause);
  }

  private change(changes: Partial<Pace>): void {
    const { speed, paused, stuck } = this.pace;
    this.pace = { ...this.pace, ...changes };
    if (speed !== this.pace.speed || paused !== this.pace.paused || stuck !== this.pace.stuck) {
      this.parts.onPace(this.pace);
    }
    this.wake();
  }

  private seedAt({ revision }: Head): number {
    return botSeed(this.parts.seeds, revision + this.retries);
  }

  /** A long thought starts while the last step is still being shown. It is dropped if the game moves on without it. */
  private thinkAhead(table: Table): void {
    const { game, head, botSeat } = table;
    if (this.thought?.head === head) return;
    this.thought = undefined;
    if (botSeat === null || !game.thinksLong?.(head.state)) return;
    const thought: Thought = { head, seed: this.seedAt(head) };
    this.thought = thought;
    const finish = (give: () => unknown): void => {
      thought.give = give;
      if (this.isDue && this.thought === thought) this.play(table);
    };
    this.parts.thinker.commandFor(game.id, head.state, botSeat, thought.seed).then(
      (command) => finish(() => command),
      (error) =>
        finish(() => {
          throw error;
        }),
    );
  }

  private play(table: Table): void {
    const { game, head, botSeat: seat } = table;
    const { thought } = this;
    this.isDue = thought !== undefined && !thought.give;
    if (seat === null || this.isDue) return;
    this.thought = undefined;
    const seed = thought?.seed ?? this.seedAt(head);
    let command: unknown;
    try {
      this.countStep(table);
      command = thought?.give ? thought.give() : botCommandIn(game, head.state, seat, seed);
      table.command(seat, head.revision, command, PROGRAM);
    } catch (error) {
      this.retries++;
      this.streak.steps = 0;
      this.change({ stuck: true });
      const cause = error instanceof Refusal ? new Error(`Refused: ${JSON.stringify(error.reason)}`) : error;
      this.parts.onFault({ route: 'bot', payload: { seat, seed, command }, error: cause });
    }
  }

  private countStep({ game, head }: Table): void {
    const { round } = game.summary(head.state);
    this.streak = { round, steps: round === this.streak.round ? this.streak.steps + 1 : 1 };
    const most = MOST_STEPS_IN_A_ROUND + (game.extraSteps?.(head.state) ?? 0);
    if (this.streak.steps > most) throw new Error('The bot never ends its round.');
  }
}
