import { cardOf } from '../content/lookup.ts';
import { message } from '../messages/index.ts';
import type { Player, RelicState } from '../state.ts';
import { choice, type Step } from '../step.ts';
import { type Resolvers, tasksFor } from '../tasks.ts';
import { discard, draw } from './decks.ts';
import { countOf } from './players.ts';
import { covers } from './traits.ts';

export function noteProgress(
  state: RelicState,
  { mission }: Player,
  deed: 'beat' | 'pass',
  on: string,
  n: number,
): void {
  const goal = mission && cardOf(state, mission.card).goal;
  if (!mission || goal?.to !== deed) return;
  if (goal.to === 'pass' || covers(goal.on, on)) mission.progress += n;
}

export function noteVisit(state: RelicState, { mission, space }: Player): void {
  const goal = mission && cardOf(state, mission.card).goal;
  if (mission && goal?.to === 'visit' && goal.spaces.includes(space ?? '')) mission.progress = 1;
}

/** A mission is completed the moment that its goal is met, whoever's turn it is (R5.5). */
export function completeMissions(step: Step): void {
  const { state } = step;
  for (const player of state.players) {
    const { mission } = player;
    if (!mission) continue;
    const { id, name, goal, reward } = cardOf(state, mission.card);
    if (goal?.to === 'hold') mission.progress = countOf(state, player, goal.what);
    if (!goal || mission.progress < (goal.to === 'visit' ? 1 : goal.n)) continue;
    player.mission = null;
    player.completed.push(id);
    step.tell(player, 'relic.log.missionDone', { card: name });
    step.queue(player.id, reward, id);
  }
}

export const missionResolvers: Resolvers<Step, 'newMission' | 'keepMission'> = {
  newMission(step, { who }) {
    const { state } = step;
    const drawn = draw(step, 'mission');
    if (!drawn) return;
    const active = step.player(who).mission;
    state.offered = [drawn.id];
    const choices = [...(active ? [cardOf(state, active.card)] : []), drawn].map(({ id }) => {
      const tasks = tasksFor(who, [{ do: 'keepMission', card: id }]);
      return choice('take', message('relic.offer.keep'), tasks, { card: id });
    });
    step.ask(who, message('relic.ask.mission'), choices);
  },

  keepMission(step, { who, card }) {
    const { state } = step;
    const player = step.player(who);
    if (player.mission?.card === card) {
      discard(state, state.offered);
    } else {
      if (player.mission) {
        discard(state, [player.mission.card]);
        step.tell(player, 'relic.log.forfeitsCard', { card: cardOf(state, player.mission.card).name });
      }
      player.mission = { card, progress: 0 };
    }
    state.offered = [];
    step.tell(player, 'relic.log.mission', { card: cardOf(state, card).name });
  },
};
