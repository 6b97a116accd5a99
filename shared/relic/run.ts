import { giveHeadStart } from './guide/head-start.ts';
import { battleResolvers } from './rules/battle.ts';
import { contestResolvers } from './rules/contest.ts';
import { duelResolvers } from './rules/duel.ts';
import { effectResolvers } from './rules/effects.ts';
import { engagementResolvers } from './rules/engagement.ts';
import { experienceResolvers } from './rules/experience.ts';
import { drawThreats } from './rules/exploration.ts';
import { lossResolvers } from './rules/losses.ts';
import { completeMissions, missionResolvers } from './rules/missions.ts';
import { movementResolvers } from './rules/movement.ts';
import { exploreAsNemesis } from './rules/nemesis.ts';
import { asksForFace } from './rules/physical-dice.ts';
import { serviceResolvers } from './rules/services.ts';
import { sheetResolvers } from './rules/sheets.ts';
import { travelResolvers } from './rules/travel.ts';
import { moveOn } from './rules/turns.ts';
import type { Step } from './step.ts';
import type { Resolvers, Task } from './tasks.ts';

/** Far above what any command needs. Past it, cards are feeding each other. */
const TASK_BUDGET = 10_000;

const RESOLVERS: Resolvers<Step, Task['do']> = {
  ...battleResolvers,
  ...contestResolvers,
  ...duelResolvers,
  ...effectResolvers,
  ...engagementResolvers,
  ...experienceResolvers,
  ...lossResolvers,
  ...missionResolvers,
  ...movementResolvers,
  ...serviceResolvers,
  ...sheetResolvers,
  ...travelResolvers,
  headStart: giveHeadStart,
  explore(step, { who }) {
    const player = step.player(who);
    (player.role === 'nemesis' ? exploreAsNemesis : drawThreats)(step, player);
  },
};

function advance(step: Step): boolean {
  const { state } = step;
  if (state.result) return false;
  step.flushQueue();
  if (state.question) return false;
  const isRolling = state.contest?.outcome === null;
  if (!isRolling) completeMissions(step);
  step.flushQueue();
  const task = state.pending.pop();
  step.source = task?.source;
  step.faces = [...(task?.faces ?? [])];
  if (!task) moveOn(step);
  else if (!asksForFace(step, task)) (RESOLVERS[task.do] as (step: Step, task: Task) => void)(step, task);
  return true;
}

/** Resolves all that is pending, until a player must answer or the game ends. */
export function run(step: Step): void {
  for (let spent = 0; advance(step); spent++) {
    if (spent > TASK_BUDGET) throw new Error(`A step ran past its budget of ${TASK_BUDGET} tasks`);
  }
}
