import type { Cell } from '../../../grid/cell.ts';
import { areAdjacent, isExplored, layoutIn } from '../../board/ground.ts';
import { message } from '../../model/messages/index.ts';
import type { LeverSpec } from '../../model/scenario/schema.ts';
import type { DungeonState } from '../../model/state.ts';
import { isLookout, lookOut, mayLook } from '../explore/zones.ts';
import { nameOf } from '../figures/stats.ts';
import { announce } from '../triggers.ts';
import type { DeedRule } from './rule.ts';

/** V8.3 */
export const look: DeedRule<'look'> = {
  price: {},
  refuse({ state, actor }) {
    if (!isLookout(state, actor.place.cell)) return message('refuse.notAtEdge');
    return mayLook(state, actor) ? null : message('refuse.oneZone');
  },
  perform(step, hero) {
    const allowance = step.state.turn?.allowance;
    if (allowance) Object.assign(allowance, { movement: 0, bought: 0, fatigueLimit: 0 });
    lookOut(step, hero);
  },
};

const leverAt = (state: DungeonState, cell: Cell): LeverSpec | undefined =>
  state.setup.scenario.levers.find(
    ({ id, at }) =>
      layoutIn(state).cellOf(at) === cell && isExplored(state, cell) && !state.leversPulled.includes(id),
  );

export const isByLever = (state: DungeonState, cell: Cell, at: Cell): boolean =>
  cell === at || areAdjacent(state, [cell], [at]);

export const lever: DeedRule<'lever'> = {
  price: { movement: 2 },
  refuse({ state, actor }, { at }) {
    if (!leverAt(state, at)) return message('refuse.noLever');
    return isByLever(state, actor.place.cell, at)
      ? null
      : message('refuse.leverTooFar', { who: nameOf(state, actor) });
  },
  perform(step, hero, { at }) {
    const { state } = step;
    const pulled = leverAt(state, at);
    if (!pulled) return;
    state.leversPulled = [...state.leversPulled, pulled.id];
    step.exposed ??= 'reveal';
    step.log('log.lever', { who: nameOf(state, hero), lever: pulled.name }, { kind: 'found', cells: [at] });
    announce(step, 'leverPulled', pulled.id);
  },
};
