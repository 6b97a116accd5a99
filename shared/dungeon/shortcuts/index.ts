import type { Outcome } from '../../core/game.ts';
import type { Command, ShortcutCommand } from '../model/commands.ts';
import type { DungeonEvent } from '../model/events.ts';
import type { DungeonState } from '../model/state.ts';
import type { Handler, Handlers } from '../rules/handlers/handler.ts';
import { refuseCommand } from '../rules/handlers/index.ts';
import { react } from '../rules/powers/react.ts';
import { type Seat, seatNamed, sideToPlay } from '../rules/seats.ts';
import { Step, workingCopy } from '../rules/step.ts';
import type { DungeonView } from '../view/schema.ts';
import { marchHandlers, marchView } from './march/handlers.ts';
import { runMarch, stopMarch } from './march/run.ts';
import { monsterHandlers } from './monsters/handlers.ts';
import { advancingSeat } from './monsters/quiet-turns.ts';
import { runMonsters } from './monsters/run.ts';
import { suggestionsFor } from './monsters/suggestions.ts';
import { type Apply, Sequence } from './sequence.ts';

type Result = Outcome<DungeonState, DungeonEvent>;

/** These only write down what is wanted. `carryOn` then plays it. */
const HANDLERS: Handlers<ShortcutCommand['type']> = { ...marchHandlers, ...monsterHandlers };

const isShortcut = (command: Command): command is ShortcutCommand => command.type in HANDLERS;

function order(state: DungeonState, seat: Seat, command: ShortcutCommand): Result {
  const handler = HANDLERS[command.type] as Handler<Command['type']>;
  const refusal = refuseCommand(state, seat, command, handler);
  if (refusal) return { ok: false, refusal };
  const step = new Step(workingCopy(state), react);
  handler.perform(step, command, seat);
  return {
    ok: true,
    state: step.state,
    events: step.events,
    side: handler.side(state, command),
    exposed: null,
  };
}

/** Picking a hero while another has nothing left to do is that one's End turn, then the pick. */
function pickNextHero(state: DungeonState, seat: Seat, command: Command, apply: Apply): Result {
  const refusal = refuseCommand(state, seat, command);
  const ended: Result = refusal ? { ok: false, refusal } : apply(state, seat.name, { type: 'endTurn' });
  if (!ended.ok) return ended;
  const sequence = new Sequence(ended, apply);
  // It is refused if the game has picked that hero by itself, or if the turn's end has raised a question.
  if (ended.state.round === state.round) sequence.play(seat.name, command);
  return sequence.played;
}

function begin(state: DungeonState, seat: Seat, command: Command, apply: Apply): Result {
  if (isShortcut(command)) return order(state, seat, command);
  const endsTurn = command.type === 'activate' && state.phase === 'heroes' && state.turn?.committed;
  return endsTurn ? pickNextHero(state, seat, command, apply) : apply(state, seat.name, command);
}

/** `heard` is how many of the step's events the march has already weighed. */
function marchOn(sequence: Sequence, heard: number): void {
  const { march } = sequence.state;
  if (march?.stopped === null)
    sequence.keep('march', runMarch(sequence, march, sequence.played.events.slice(heard)));
}

/** A referee's tool ends every shortcut, and a hero who is played by hand forgets a march that had stopped. */
function dropOverruled(sequence: Sequence, before: DungeonState, command: Command): void {
  const { march } = sequence.state;
  if (command.type.startsWith('referee.')) {
    if (sequence.state.monsterRun) sequence.keep('monsterRun', undefined);
    if (march?.stopped === null) sequence.keep('march', stopMarch(sequence, march, 'halted'));
  } else if (march?.stopped && !isShortcut(command) && sideToPlay(before) === 'heroes' && !before.question) {
    sequence.keep('march', undefined);
  }
}

/** Plays on whatever shortcuts are under way, until they end or must wait for someone. */
function carryOn(sequence: Sequence, before: DungeonState, command: Command): void {
  for (let heard = 0; ; ) {
    const { monsterRun } = sequence.state;
    if (monsterRun) sequence.keep('monsterRun', runMonsters(sequence, monsterRun));
    marchOn(sequence, heard);
    heard = sequence.played.events.length;
    const seat = advancingSeat(sequence.state, before, command);
    if (seat === null || !sequence.add(order(sequence.state, seatNamed(seat), { type: 'playMonsters' })))
      return;
  }
}

/** Applies any command. `apply` takes the ordinary ones, and is the only way by which a shortcut changes the game. */
export function applyWithShortcuts(
  state: DungeonState,
  seat: string,
  command: Command,
  apply: Apply,
): Result {
  const first = begin(state, seatNamed(seat), command, apply);
  if (!first.ok) return first;
  const sequence = new Sequence(first, apply);
  dropOverruled(sequence, state, command);
  carryOn(sequence, state, command);
  return sequence.played;
}

/** What a person's screen is shown of the shortcuts. Bots do without. */
export function shortcutViews(
  state: DungeonState,
  seat: Seat,
): Pick<DungeonView, 'march' | 'monstersAdvance' | 'suggestions'> {
  const suggestions = suggestionsFor(state, seat);
  return {
    ...(state.march && { march: marchView(state.march) }),
    ...(state.monstersAdvanceFor !== undefined &&
      seat.sides.includes('overlord') && { monstersAdvance: true }),
    ...(suggestions.length > 0 && { suggestions }),
  };
}
