import type { Message } from '../../../core/message.ts';
import { isExplored } from '../../board/ground.ts';
import { message } from '../../model/messages/index.ts';
import type { MonsterOrder, MonsterTurn } from '../../model/shortcuts.ts';
import type { DungeonState } from '../../model/state.ts';
import type { Side } from '../../model/vocabulary.ts';
import { figureById, heroById, isOnBoard, nameOf } from '../../rules/figures/stats.ts';
import type { Handlers } from '../../rules/handlers/handler.ts';
import { sideToPlay } from '../../rules/seats.ts';
import type { Suggestion } from '../../view/schema.ts';
import { monstersToPlay, orderOf, plannedOrders, suggest } from './suggestions.ts';

const side = (): Side => 'overlord';

function refuseOrder(state: DungeonState, figureIds: readonly string[], targetId?: string): Message | null {
  if (sideToPlay(state) !== 'overlord') return message('refuse.notYourTurn', { side: sideToPlay(state) });
  const waiting = monstersToPlay(state);
  for (const id of figureIds) {
    const monster = figureById(state, id);
    if (monster?.side !== 'overlord') return message('refuse.noFigure');
    if (!waiting.includes(monster)) return message('refuse.hasActed', { who: nameOf(state, monster) });
  }
  if (targetId === undefined) return null;
  const target = heroById(state, targetId);
  return target && isOnBoard(target) ? null : message('refuse.noFigure');
}

function turnOf(state: DungeonState, order: MonsterOrder, shown: Suggestion | undefined): MonsterTurn {
  const target = figureById(state, shown?.attack?.targetId);
  return {
    ...order,
    targetId: order.targetId ?? target?.id ?? null,
    commands: shown?.commands ?? [],
    aimedAt: target?.place.cell ?? null,
  };
}

export const monsterHandlers: Handlers<'letMonstersAdvance' | 'planMonsters' | 'playMonsters'> = {
  letMonstersAdvance: {
    side,
    anytime: true,
    perform({ state }, { on }, seat) {
      if (on) state.monstersAdvanceFor = seat.name;
      else delete state.monstersAdvanceFor;
    },
  },

  planMonsters: {
    side,
    refuse(state, { figureIds, targetId, to }) {
      if (typeof to === 'number' && !isExplored(state, to)) return message('refuse.noPath');
      return refuseOrder(state, figureIds, targetId);
    },
    perform({ state }, { figureIds, targetId, to }, seat) {
      const earlier = plannedOrders(state, seat);
      const amended = (figureId: string): MonsterOrder => {
        const order = orderOf(earlier, figureId);
        const place = to === 'stay' ? figureById(state, figureId)?.place.cell : to;
        return { figureId, targetId: targetId ?? order.targetId, to: place ?? order.to };
      };
      const given = targetId === undefined && to === undefined ? [] : [...new Set(figureIds)].map(amended);
      const orders = [...earlier.filter(({ figureId }) => !figureIds.includes(figureId)), ...given];
      state.monsterPlan = { seat: seat.name, round: state.round, orders };
    },
  },

  playMonsters: {
    side,
    refuse: (state, { figureIds = [], targetId }) => refuseOrder(state, figureIds, targetId),
    perform({ state }, { figureIds, targetId }, seat) {
      const ids = monstersToPlay(state)
        .map(({ id }) => id)
        .filter((id) => figureIds?.includes(id) ?? true);
      const orders = ids.map((figureId) =>
        targetId === undefined
          ? orderOf(plannedOrders(state, seat), figureId)
          : { figureId, targetId, to: null },
      );
      const shown = suggest(state, seat, ids, orders);
      state.monsterRun = {
        seat: seat.name,
        turns: orders.map((order, at) => turnOf(state, order, shown[at])),
      };
    },
  },
};
