import type { Message, Params } from '../core/message.ts';
import { randomBelow } from '../core/random.ts';
import { type MessageKey, message } from './messages/index.ts';
import { nameOf, playerAt } from './rules/players.ts';
import type { Choice, Player, RelicState } from './state.ts';
import { type Task, tasksFor, type Work } from './tasks.ts';
import type { Cue, Offer, RelicEvent } from './view/schema.ts';

/** One command being carried out, on its own copy of the state. */
export class Step {
  readonly state: RelicState;
  readonly events: RelicEvent[] = [];
  exposed: 'roll' | 'reveal' | null = null;
  /** What asked for the task in hand. All that it queues or asks has the same source, unless it names another. */
  source: string | undefined;
  /** The physical dice that were entered for the task in hand. */
  faces: number[] = [];
  private queued: Task[] = [];

  constructor(state: RelicState) {
    this.state = state;
  }

  player(who: number): Player {
    return playerAt(this.state, who);
  }

  /** These run in the order given, ahead of all that was pending before the current task. */
  queue(who: number, work: readonly Work[], source?: string): void {
    this.queueTasks(tasksFor(who, work, source));
  }

  queueTasks(tasks: readonly Task[]): void {
    const { source } = this;
    this.queued.push(...tasks.map((task) => (source && !task.source ? { ...task, source } : task)));
  }

  flushQueue(): void {
    if (this.queued.length === 0) return;
    this.state.pending.push(...this.queued.reverse());
    this.queued = [];
  }

  /** Forgets all that a player still had to do or to suffer, and ends their turn if it is running. */
  interrupt(who: number): void {
    const { state } = this;
    this.queued = this.queued.filter((task) => task.who !== who);
    state.pending = state.pending.filter((task) => task.who !== who);
    if (state.turn?.who === who) state.turn.over = true;
  }

  rollDie(): number {
    const face = this.faces.shift();
    if (face) return face;
    this.exposed = 'roll';
    return randomBelow(this.state, 6) + 1;
  }

  reveal(): void {
    this.exposed ??= 'reveal';
  }

  /** Logs something about a player, whose name is the parameter `who`. */
  tell(player: Player, key: MessageKey, params?: Params, cue?: Cue): void {
    const event: RelicEvent = message(key, { who: nameOf(this.state, player), ...params });
    if (cue) event.cue = cue;
    this.events.push(event);
  }

  /** A question with one answer is not asked, unless that answer is hidden: skipping it would tell. */
  ask(who: number, prompt: Message, choices: Choice[], source?: string): void {
    const distinct = distinctChoices(choices);
    if (distinct.length > 1 || distinct[0]?.secret) this.pause(who, prompt, distinct, source);
    else this.queueTasks(distinct[0]?.tasks ?? []);
  }

  /** Waits for the player, even with a single answer. */
  pause(who: number, prompt: Message, choices: Choice[], source = this.source): void {
    this.state.question = { who, prompt, source: source ?? null, choices: distinctChoices(choices) };
  }
}

/** Two copies of a card make one choice. */
const distinctChoices = (choices: Choice[]): Choice[] =>
  choices.filter(({ offer }, index) => choices.findIndex((other) => other.offer.id === offer.id) === index);

type Details = Omit<Offer, 'id' | 'kind' | 'label'> & { key?: string | number };

/** Its id is its kind, then whatever tells it from the others of that kind. */
export function choice(kind: Offer['kind'], label: Message, tasks: Task[], details: Details = {}): Choice {
  const { key = details.card ?? details.space ?? details.sheet, ...rest } = details;
  return { offer: { id: key === undefined ? kind : `${kind}:${key}`, kind, label, ...rest }, tasks };
}

export const secretly = (open: Choice): Choice => ({ ...open, secret: true });

export const pass = (label: MessageKey, tasks: Task[] = []): Choice => choice('pass', message(label), tasks);
