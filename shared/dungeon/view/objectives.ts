import type { Cell } from '../../grid/cell.ts';
import { isExplored, layoutIn } from '../board/ground.ts';
import type { Objective } from '../model/scenario/schema.ts';
import type { DungeonState } from '../model/state.ts';
import { escortId, heroById } from '../rules/figures/stats.ts';
import { figureOfObject } from '../rules/quest/object-fates.ts';
import { regionCells } from '../rules/triggers.ts';
import type { DungeonView } from './schema.ts';

function cellsFor(state: DungeonState, { goal }: Objective): Cell[] {
  const layout = layoutIn(state);
  switch (goal.kind) {
    case 'reach':
    case 'escort':
      return layout.tiles.find(({ key }) => key === goal.tile)?.cells ?? [];
    case 'gather':
    case 'bring':
      return regionCells(state, goal.region);
    case 'lever':
      return state.setup.scenario.levers
        .filter(({ id }) => id === goal.lever)
        .map(({ at }) => layout.cellOf(at));
    case 'key':
      return state.treasure
        .filter(({ kind, id }) => kind === 'key' && id === goal.key)
        .map(({ cell }) => cell);
    default:
      return [];
  }
}

function figureFor(state: DungeonState, { goal }: Objective): string | undefined {
  if (goal.kind === 'slay') return state.monsters.find(({ boss }) => boss === goal.boss)?.id;
  if (goal.kind === 'break') return figureOfObject(state, goal.object)?.id;
  if (goal.kind === 'bring')
    return state.objects?.find(({ id }) => id === goal.object)?.carrierId ?? undefined;
  return goal.kind === 'escort' ? heroById(state, escortId(goal.escort))?.id : undefined;
}

export function objectiveViews(state: DungeonState, seesSecrets: boolean): DungeonView['objectives'] {
  return state.setup.scenario.objectives.map((objective, index) => ({
    text: objective.text,
    done: state.objectivesMet[index] === true,
    kind: objective.goal.kind,
    cells: cellsFor(state, objective).filter((cell) => seesSecrets || isExplored(state, cell)),
    figureId: figureFor(state, objective) ?? null,
  }));
}

export function timerViews({ timers, round }: DungeonState): DungeonView['timers'] {
  return timers.flatMap(({ label, lastRound }) => (label ? [{ label, rounds: lastRound - round + 1 }] : []));
}

export function reminderViews(state: DungeonState, seesSecrets: boolean): Pick<DungeonView, 'reminders'> {
  const reminders = (state.reminders ?? [])
    .filter(({ secret }) => seesSecrets || !secret)
    .map(({ text, secret }) => ({ text, hidden: secret }));
  return reminders.length > 0 ? { reminders } : {};
}
