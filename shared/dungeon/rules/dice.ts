import type { Message } from '../../core/message.ts';
import { randomBelow } from '../../core/random.ts';
import { inEveryLanguage, type LocalText, textIn } from '../../core/text.ts';
import { addFace, FACES_PER_DIE, NO_TOTALS, type Totals } from '../board/sums.ts';
import { blackDice } from '../model/cards.ts';
import type { Face, Pack } from '../model/content/schema.ts';
import type { DieId } from '../model/content/vocabulary.ts';
import type { Effect, RollRequest } from '../model/effects.ts';
import type { RolledDie } from '../model/events.ts';
import type { DungeonState } from '../model/state.ts';
import type { Side } from '../model/vocabulary.ts';
import { dieNames } from '../reference/dice.ts';
import { botsPlay } from './control.ts';
import type { Step } from './step.ts';

export { FACES_PER_DIE, type Totals };

export const faceOf = (pack: Pack, { die, face }: RolledDie): Face => pack.dice[die][face] ?? {};

export const rolledDice = (state: DungeonState): RolledDie[] => state.lastRoll?.dice ?? [];

export const totalsOf = (pack: Pack, dice: readonly RolledDie[]): Totals =>
  dice.reduce((totals, rolled) => addFace(totals, rolled.die, faceOf(pack, rolled)), NO_TOTALS);

export const rolledTotals = (state: DungeonState): Totals => totalsOf(state.setup.pack, rolledDice(state));

export const listDice = (dice: readonly DieId[]): LocalText =>
  inEveryLanguage((language) => dice.map((die) => textIn(dieNames[die], language)).join(' + '));

export function newRoll(side: Side, title: Message, dice: DieId[]): Effect {
  return { kind: 'roll', request: { side, title, dice, into: null } };
}

export const powerRoll = (side: Side, title: Message, count: number): Effect =>
  newRoll(side, title, blackDice(count));

/** Every roll starts here, and the program's dice and the players' own end in `layDice`. */
export function roll(step: Step, request: RollRequest): void {
  const { state } = step;
  if (state.options.physicalDice && request.dice.length > 0 && !botsPlay(state, request.side)) {
    state.question = {
      kind: 'faces',
      side: request.side,
      prompt: request.title,
      figureId: null,
      roll: request,
    };
    return;
  }
  layDice(
    step,
    request,
    request.dice.map(() => randomBelow(state, FACES_PER_DIE)),
  );
}

export function layDice(step: Step, request: RollRequest, faces: readonly number[]): void {
  const { state } = step;
  const dice = request.into ? [...rolledDice(state)] : [];
  const fresh = request.into ?? request.dice.map((_, index) => index);
  for (const [index, die] of request.dice.entries())
    dice[fresh[index] ?? index] = { die, face: faces[index] ?? 0 };
  state.lastRoll = { serial: (state.lastRoll?.serial ?? 0) + 1, title: request.title, dice, fresh, sums: [] };
  step.exposed = 'roll';
  step.show({ kind: 'roll', dice });
}

/** Writes a sum both under the dice and in the log. */
export function explainRoll(step: Step, sum: Message): void {
  const { state } = step;
  state.lastRoll &&= { ...state.lastRoll, sums: [...state.lastRoll.sums, sum] };
  step.events.push(sum);
}
