import { z } from 'zod';
import type { Applied, Game } from '../../shared/core/game.ts';
import type { Message } from '../../shared/core/message.ts';
import { type RandomState, randomBelow, seededRandom } from '../../shared/core/random.ts';

export interface PurseState {
  random: RandomState;
  coins: Record<string, number>;
  rolls: number[];
  /** Only the keeper knows it. */
  secret: string;
  /** Where the game has been told to throw. */
  fault: string | null;
}

const commandSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('put'), name: z.string(), amount: z.int() }),
  z.strictObject({ type: z.literal('remove'), name: z.string() }),
  z.strictObject({ type: z.literal('hide'), secret: z.string() }),
  z.strictObject({ type: z.enum(['roll', 'peek']) }),
  z.strictObject({ type: z.literal('fail'), where: z.enum(['apply', 'view', 'events', 'summary']) }),
]);
export type PurseCommand = z.infer<typeof commandSchema>;

type Step = Applied<PurseState, Message>;

function step(state: PurseState, key: string, exposed: Step['exposed'] = null): Step {
  return { ok: true, state, events: [{ key }], side: 'players', exposed };
}

function failIf(isFaulty: boolean): void {
  if (isFaulty) throw new Error('The purse has a hole.');
}

/** The least game that has dice, a secret, a refusal and faults, for testing the host. */
export const purseGame: Game<unknown, PurseState, PurseCommand, object, Message> = {
  id: 'purse',
  stateVersion: 1,
  commandSchema,
  sharedSeat: 'players',
  audienceSeat: 'players',
  hasSeat: (_state, seat) => ['players', 'keeper'].includes(seat),
  roles: () => [],
  guestSeat: () => 'players',
  botSeat: () => null,
  botCommand: () => ({ type: 'roll' }),
  picture: () => null,
  start: (_setup, seed) =>
    step({ random: seededRandom(seed), coins: {}, rolls: [], secret: '', fault: null }, 'start'),
  apply(state, _seat, command) {
    switch (command.type) {
      case 'put':
        if (command.amount < 0) return { ok: false, refusal: { key: 'noDebts', rule: 'P1' } };
        return step({ ...state, coins: { ...state.coins, [command.name]: command.amount } }, 'put');
      case 'remove': {
        const { [command.name]: _removed, ...coins } = state.coins;
        return step({ ...state, coins }, 'remove');
      }
      case 'hide':
        return step({ ...state, secret: command.secret }, 'secret');
      case 'peek':
        return step(state, 'peek', 'reveal');
      case 'roll': {
        const dice = { random: state.random };
        const rolls = [...state.rolls, randomBelow(dice, 2 ** 30)];
        return step({ ...state, random: dice.random, rolls }, 'roll', 'roll');
      }
      case 'fail':
        failIf(command.where === 'apply');
        return step({ ...state, fault: command.where }, `fail.${command.where}`);
    }
  },
  reseed: (state, seed) => ({ ...state, random: seededRandom(seed) }),
  view({ coins, rolls, secret, fault }, seat) {
    failIf(fault === 'view' && seat === 'players');
    return seat === 'keeper' ? { coins, rolls, secret } : { coins, rolls };
  },
  eventsFor(events, seat) {
    failIf(events.some(({ key }) => key === 'fail.events'));
    return events.filter(({ key }) => key !== 'secret' || seat === 'keeper');
  },
  opponentOf: () => 'keeper',
  summary({ rolls, fault }) {
    failIf(fault === 'summary');
    return { title: { en: 'The purse' }, round: rolls.length, players: [], ending: null };
  },
};
