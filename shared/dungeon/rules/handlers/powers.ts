import type { CommandOf } from '../../model/commands.ts';
import { message } from '../../model/messages/index.ts';
import { isByHand } from '../../model/powers/schema.ts';
import type { PowerUse } from '../../model/powers/use.ts';
import type { DungeonState } from '../../model/state.ts';
import { activeFigure, figureById, nameOf } from '../figures/stats.ts';
import { type HeldPower, kitOf } from '../powers/kit.ts';
import { clearSpent, isSpent, markSpent } from '../powers/spent.ts';
import { conditionsHold, offerPower, refuseUse, usesAt } from '../powers/use.ts';
import { sideToPlay } from '../seats.ts';
import type { Handlers } from './handler.ts';

function namedUse(state: DungeonState, { power, clause }: CommandOf<'usePower'>): PowerUse | undefined {
  const figure = activeFigure(state);
  return figure && usesAt(state, figure, 'used').find(({ key, index }) => key === power && index === clause);
}

function tickedPower(
  state: DungeonState,
  { figureId, power }: CommandOf<'tickPower'>,
): HeldPower | undefined {
  const figure = figureById(state, figureId);
  return figure && kitOf(state, figure).powers.find((held) => held.key === power && isByHand(held.power));
}

export const powers: Handlers<'usePower' | 'tickPower'> = {
  usePower: {
    side: sideToPlay,
    refuse(state, command) {
      const use = namedUse(state, command);
      if (!use) return message('refuse.noSuchPower');
      return conditionsHold(state, use) ? refuseUse(state, use) : message('refuse.powerCondition');
    },
    perform(step, command) {
      const use = namedUse(step.state, command);
      if (use) offerPower(step, use);
    },
  },

  /** The players apply such a power themselves, and this only keeps count. */
  tickPower: {
    side: (state, { figureId }) => figureById(state, figureId)?.side ?? 'overlord',
    figure: ({ figureId }) => figureId,
    anytime: true,
    refuse(state, command) {
      if (!tickedPower(state, command)) return message('refuse.noSuchPower');
      return isSpent(state, command.figureId, command.power) === command.used
        ? message('refuse.noChange')
        : null;
    },
    perform(step, command) {
      const { state } = step;
      const { figureId, used } = command;
      const figure = figureById(state, figureId);
      const held = tickedPower(state, command);
      if (!figure || !held) return;
      const { name, text = '', limit = null } = held.power;
      if (used) markSpent(state, figureId, held.key, limit);
      else clearSpent(state, figureId, held.key);
      step.log(used ? 'log.usesPower' : 'log.powerReady', { who: nameOf(state, figure), power: name, text });
    },
  },
};
