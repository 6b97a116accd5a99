import { placeAt } from '../../../../grid/footprint.ts';
import {
  doorState,
  isExplored,
  isTileExplored,
  layoutIn,
  setDoor,
  setTerrain,
  terrainAt,
} from '../../../board/ground.ts';
import { message } from '../../../model/messages/index.ts';
import type { ActionOf } from '../../../model/scenario/trigger-actions.ts';
import type { DungeonState } from '../../../model/state.ts';
import type { Terrain } from '../../../model/terrain.ts';
import { endGame } from '../../ending.ts';
import { isDoorKnown, swingDoor } from '../../explore/doors.ts';
import { revealTile } from '../../explore/reveal.ts';
import { spawn } from '../../figures/spawn.ts';
import { nameOf } from '../../figures/stats.ts';
import { startHazard } from '../../hazards/start-hazard.ts';
import type { Step } from '../../step.ts';
import { announce, counterValue, regionCells } from '../../triggers.ts';
import type { SomeActionRules } from './rule.ts';

function count({ state }: Step, name: string, by: number): void {
  const value = counterValue(state, name) + by;
  state.counters = [...state.counters.filter((counter) => counter.name !== name), { name, value }];
}

function swing(step: Step, id: string, open: boolean): void {
  const { state } = step;
  const door = layoutIn(state).doors.find(({ spec }) => spec.id === id);
  if (!door || doorState(state, door).open === open) return;
  if (open && !door.spec.barred) setDoor(state, door, { locked: false });
  swingDoor(step, door, open);
  if (isDoorKnown(state, door)) step.log(open ? 'log.doorOpensItself' : 'log.doorClosesItself');
  if (!open) step.queue({ kind: 'figures.settle' });
}

function summon(step: Step, { monster: kind, master, boss, at, minHeroes }: ActionOf<'spawn'>): void {
  const { state } = step;
  if (state.heroes.length < minHeroes) return;
  const monster = spawn(step, { kind, master, boss }, placeAt(layoutIn(state).cellOf(at)));
  step.exposed ??= 'reveal';
  if (monster) step.log('log.appears', { who: nameOf(state, monster) });
}

function layTerrain(step: Step, region: string, terrain: Terrain | null): void {
  const { state } = step;
  const cells = regionCells(state, region);
  const isSeen = cells.some(
    (cell) => isExplored(state, cell) && (terrainAt(state, cell) ?? null) !== terrain,
  );
  if (isSeen) step.log('log.groundChanges', { terrain: terrain ?? 'none' });
  for (const cell of cells) setTerrain(state, cell, terrain);
  step.sightChanged = true;
  step.queue({ kind: 'figures.settle' });
}

function stopTimer(state: DungeonState, name: string): void {
  state.timers = state.timers.filter((timer) => timer.name !== name);
}

/** As a round ends. */
export function runTimers(step: Step): void {
  const { state } = step;
  for (const { name } of state.timers.filter(({ lastRound }) => lastRound <= state.round)) {
    stopTimer(state, name);
    state.endedTimers = [...state.endedTimers, name];
    announce(step, 'timerEnded', name);
  }
}

export const dungeonActions = {
  story(step, { text }) {
    step.exposed ??= 'reveal';
    step.log('story.told', { title: step.state.setup.scenario.title, text });
  },
  hint({ state }, { text }) {
    state.hint = { ...text };
  },
  picture(step, { picture, text }) {
    const { state } = step;
    const shown = state.picturesShown ?? [];
    if (!picture) return;
    if (!shown.includes(picture)) state.picturesShown = [...shown, picture];
    step.exposed ??= 'reveal';
    step.log('story.shown', { title: state.setup.scenario.title, picture, ...(text && { text }) });
  },
  /** `lasting.ts` shows it. */
  remind: () => {},
  count: (step, { counter, by }) => count(step, counter, by),
  resetCounter: (step, { counter }) => count(step, counter, -counterValue(step.state, counter)),
  flag({ state }, { flag, clear }) {
    state.flags = [...(state.flags ?? []).filter((each) => each !== flag), ...(clear ? [] : [flag])];
  },
  spawn: summon,
  openDoor: (step, { door }) => swing(step, door, true),
  closeDoor: (step, { door }) => swing(step, door, false),
  reveal(step, action) {
    const tile = layoutIn(step.state).tiles.find(({ key }) => key === action.tile);
    if (tile && !isTileExplored(step.state, tile)) revealTile(step, tile);
  },
  terrain: (step, { region, terrain }) => layTerrain(step, region, terrain),
  start: (step, { hazard }) => startHazard(step, hazard),
  timer({ state }, { timer, rounds, label = null }) {
    stopTimer(state, timer);
    // One that starts with the game counts from the first round.
    state.timers = [
      ...state.timers,
      { name: timer, lastRound: Math.max(1, state.round) + rounds - 1, label },
    ];
  },
  stopTimer: ({ state }, { timer }) => stopTimer(state, timer),
  threat(step, { by }) {
    const { state } = step;
    state.threat = Math.max(0, state.threat + by);
    step.log('log.threatNow', { threat: state.threat });
  },
  end: (step, { winner }) => endGame(step, winner, message('result.story', { winner })),
} satisfies SomeActionRules;
