import type { Params } from '../../core/message.ts';
import type { AbilityId } from '../model/content/vocabulary.ts';
import type { Effect } from '../model/effects.ts';
import type { Cue, DungeonEvent } from '../model/events.ts';
import { type MessageKey, message } from '../model/messages/index.ts';
import type { EventMoment } from '../model/powers/schema.ts';
import type { Choice, DungeonState, Figure, Hero, Question, Turn } from '../model/state.ts';

type ChoiceQuestion = Extract<Question, { kind: 'choice' }>;

/** What a moment is about, beside its figure. */
export interface Occasion {
  other?: Figure | null | undefined;
  /** The life that the wound took. */
  lost?: number;
  /** How much further Knockback throws. */
  shove?: number | undefined;
  /** The abilities that count, where those are an attack's and not the figure's own. */
  abilities?: readonly AbilityId[];
}

/** A monster is `dying` at 0 life, while an ability may yet bring it back. */
export type Reactor = (step: Step, moment: EventMoment | 'dying', figure: Figure, occasion: Occasion) => void;

const copyOfHero = (hero: Hero): Hero => ({ ...hero });

const copyOfTurn = (turn: Turn): Turn => ({ ...turn, allowance: turn.allowance && { ...turn.allowance } });

/** Copies what the rules change in place, and shares the rest. */
export function workingCopy(state: DungeonState): DungeonState {
  const copy = { ...state };
  copy.heroes = state.heroes.map(copyOfHero);
  copy.escorts = state.escorts.map(copyOfHero);
  copy.monsters = state.monsters.map((monster) => ({ ...monster }));
  copy.turn &&= copyOfTurn(copy.turn);
  copy.suspended = state.suspended.map(copyOfTurn);
  copy.attack &&= { ...copy.attack };
  copy.pending = state.pending.slice();
  return copy;
}

/** One command being carried out, on its own copy of the state. */
export class Step {
  readonly state: DungeonState;
  readonly events: DungeonEvent[] = [];
  exposed: 'roll' | 'reveal' | null = null;
  /** A figure, a door or the terrain has changed, so heroes may see a new tile (V3.1). */
  sightChanged = false;
  private readonly queued: Effect[] = [];
  private readonly reactor: Reactor;

  constructor(state: DungeonState, reactor: Reactor) {
    this.state = state;
    this.reactor = reactor;
  }

  /** Sets off a figure's powers. They use the rules that call this, so the step is handed them. */
  react(moment: Parameters<Reactor>[1], figure: Figure, occasion: Occasion = {}): void {
    this.reactor(this, moment, figure, occasion);
  }

  /** These run in the order given, ahead of all that was pending before the current effect. */
  queue(...effects: Effect[]): void {
    this.queued.push(...effects);
  }

  flushQueue(): void {
    if (this.queued.length === 0) return;
    for (let effect = this.queued.pop(); effect; effect = this.queued.pop()) this.state.pending.push(effect);
  }

  log(key: MessageKey, params?: Params, cue?: Cue): void {
    const event: DungeonEvent = message(key, params);
    if (cue) event.cue = cue;
    this.events.push(event);
  }

  show(cue: Cue): void {
    this.events.push({ key: `cue.${cue.kind}`, cue });
  }

  /** A question with one possible answer is not asked, unless skipping it would give a hand away. */
  ask(
    question: Omit<ChoiceQuestion, 'kind' | 'item' | 'choices' | 'mayHideFeats'> & {
      item?: string;
      mayHideFeats?: boolean;
    },
    choices: Choice[],
  ): void {
    const { item = null, mayHideFeats = false } = question;
    if (choices.length > 1 || (mayHideFeats && this.state.options.secretFeats)) {
      this.state.question = { kind: 'choice', ...question, item, mayHideFeats, choices };
    } else {
      this.queue(...choices.flatMap((choice) => choice.effects));
    }
  }
}
