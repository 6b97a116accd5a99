import { placeAt } from '../../grid/footprint.ts';
import {
  doorState,
  isExplored,
  isTileExplored,
  layoutIn,
  setDoor,
  setTerrain,
  terrainAt,
} from '../board/ground.ts';
import { message } from '../model/messages/index.ts';
import type { TriggerAction } from '../model/scenario/trigger-schema.ts';
import type { DungeonState } from '../model/state.ts';
import type { Terrain } from '../model/terrain.ts';
import { endGame } from './ending.ts';
import { isDoorKnown, swingDoor } from './explore/doors.ts';
import { revealTile } from './explore/reveal.ts';
import { spawn } from './figures/spawn.ts';
import { nameOf } from './figures/stats.ts';
import { startHazard } from './hazards/start-hazard.ts';
import type { Step } from './step.ts';
import { announce, counterValue, regionCells } from './triggers.ts';

function count({ state }: Step, name: string, by: number): void {
  const value = counterValue(state, name) + by;
  state.counters = [...state.counters.filter((counter) => counter.name !== name), { name, value }];
}

function swing(step: Step, id: string, open: boolean): void {
  const { state } = step;
  const door = layoutIn(state).doors.find(({ spec }) => spec.id === id);
  if (!door || doorState(state, door).open === open) return;
  if (open) setDoor(state, door, { locked: false });
  swingDoor(step, door, open);
  if (isDoorKnown(state, door)) step.log(open ? 'log.doorOpensItself' : 'log.doorClosesItself');
  if (!open) step.queue({ kind: 'figures.settle' });
}

function summon(
  step: Step,
  { monster: kind, master, boss, at, minHeroes }: Extract<TriggerAction, { kind: 'spawn' }>,
): void {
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

export function runTriggerAction(step: Step, action: TriggerAction): void {
  const { state } = step;
  switch (action.kind) {
    case 'story':
      step.exposed ??= 'reveal';
      step.log('story.told', { title: state.setup.scenario.title, text: action.text });
      break;
    case 'hint':
      state.hint = { ...action.text };
      break;
    case 'count':
      count(step, action.counter, action.by);
      break;
    case 'spawn':
      summon(step, action);
      break;
    case 'openDoor':
    case 'closeDoor':
      swing(step, action.door, action.kind === 'openDoor');
      break;
    case 'reveal': {
      const tile = layoutIn(state).tiles.find(({ key }) => key === action.tile);
      if (tile && !isTileExplored(state, tile)) revealTile(step, tile);
      break;
    }
    case 'terrain':
      layTerrain(step, action.region, action.terrain);
      break;
    case 'start':
      startHazard(step, action.hazard);
      break;
    case 'timer':
      stopTimer(state, action.timer);
      // One that starts with the game counts from the first round.
      state.timers = [
        ...state.timers,
        {
          name: action.timer,
          lastRound: Math.max(1, state.round) + action.rounds - 1,
          label: action.label ?? null,
        },
      ];
      break;
    case 'stopTimer':
      stopTimer(state, action.timer);
      break;
    case 'threat':
      state.threat = Math.max(0, state.threat + action.by);
      step.log('log.threatNow', { threat: state.threat });
      break;
    case 'end':
      endGame(step, action.winner, message('result.story', { winner: action.winner }));
      break;
  }
}
