import type { Message } from '../../core/message.ts';
import { placeAt } from '../../grid/footprint.ts';
import { withoutMargin } from '../authoring/editor/motion.ts';
import { isExplored, layoutIn } from '../board/ground.ts';
import type { MapEdit } from '../model/map-edit.ts';
import { message } from '../model/messages/index.ts';
import type { DungeonState, Monster } from '../model/state.ts';
import { bringIntoPlay, dormantMonster } from '../rules/figures/spawn.ts';
import { nameOf } from '../rules/figures/stats.ts';
import type { Handler } from '../rules/handlers/handler.ts';
import { logPrivately, TOOL } from '../rules/referee/tool.ts';
import type { Step } from '../rules/step.ts';
import { mapView } from '../view/map.ts';
import { settledScenario, withEdit } from './edited-scenario.ts';
import { stateAfter } from './edited-state.ts';
import { refuseBroken, refuseInMidAction, refuseOrigin, refuseStale, refuseTooLarge } from './refusals.ts';
import { isLaid, onSheet, standingDungeon, withScenario } from './standing.ts';
import { summaryOf } from './summary.ts';

function edited(state: DungeonState, edit: MapEdit): DungeonState {
  return stateAfter(state, settledScenario(state, withEdit(state.setup.scenario, edit), edit), edit);
}

function refuseEdit(state: DungeonState, edit: MapEdit): Message | null {
  const early = refuseStale(state, edit) ?? refuseTooLarge(state, withEdit(state.setup.scenario, edit));
  if (early) return early;
  const after = edited(state, edit);
  return refuseInMidAction(state, after, edit) ?? refuseBroken(state, after);
}

/** The monsters that were still to come, and now stand on floor that has been laid. */
function newcomers(state: DungeonState, after: DungeonState, edit: MapEdit): Monster[] {
  const party = state.heroes.length;
  return withEdit(standingDungeon(state), edit)
    .monsters.filter(({ at }) => isLaid(after, at))
    .filter(({ minHeroes, maxHeroes }) => minHeroes <= party && party <= maxHeroes)
    .map((spec) => {
      const cell = layoutIn(after).cellOf(spec.at);
      return dormantMonster(after, `stowed#${cell}`, spec, placeAt(cell, spec.turned));
    });
}

function arrive(step: Step, dormant: Monster): void {
  const { state } = step;
  const { cell } = dormant.place;
  if (isExplored(state, cell)) {
    const monster = bringIntoPlay(step, dormant);
    if (monster) step.log('log.referee.adds', { who: nameOf(state, monster) });
  } else {
    state.stowed = [...state.stowed, { tile: layoutIn(state).tileAt(cell)?.index ?? -1, monster: dormant }];
  }
}

const knownMap = (state: DungeonState): string => JSON.stringify(mapView(state, false));

/**
 * The editor's tools on a game in progress. The game gets a new `setup`, and the old one is left as it was:
 * earlier states share it, and its layout and all else that is worked out from it are kept by its identity.
 */
export const editMap: Handler<'referee.editMap'> = {
  ...TOOL,
  refuse(state, { edit }, seat) {
    if (!seat.seesSecrets) return message('refuse.behindCurtain');
    if (Object.keys(edit).length === 1) return message('refuse.noChange');
    return refuseOrigin(state.setup.scenario, edit) ?? refuseEdit(onSheet(state, edit.origin), edit);
  },
  perform(step, { edit }) {
    const known = knownMap(step.state);
    const before = onSheet(step.state, edit.origin);
    const after = edited(before, edit);
    Object.assign(step.state, withScenario(after, withoutMargin(after.setup.scenario)));

    const isSeen = knownMap(step.state) !== known;
    logPrivately(step, 'log.referee.edits', { what: summaryOf(edit), seen: String(isSeen) });
    if (isSeen) step.events.push({ ...message('log.referee.map'), onlyFor: 'heroes' });
    for (const monster of newcomers(before, after, edit)) arrive(step, monster);
    step.sightChanged = true;
  },
};
