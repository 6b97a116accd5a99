import { message } from '../messages/index.ts';
import type { Player } from '../state.ts';
import type { Step } from '../step.ts';
import type { Phase } from '../tasks.ts';
import { beginEngagement, engage } from './engagement.ts';
import { beginExperience } from './experience.ts';
import { beginExploration } from './exploration.ts';
import { trigger } from './traits.ts';
import { skipTo } from './travel.ts';

/** All the characters, then all the nemeses, each in the order of their seats (R1.3). */
function nextPlayer(step: Step): Player {
  const { state } = step;
  const order = state.players.toSorted((a, b) => Number(a.role === 'nemesis') - Number(b.role === 'nemesis'));
  const next = state.turn && order[order.findIndex(({ id }) => id === state.turn?.who) + 1];
  if (next) return next;
  state.round++;
  step.events.push(message('relic.heading.round', { n: state.round }));
  return order[0] ?? step.player(0);
}

function beginTurn(step: Step): void {
  const { state } = step;
  const player = nextPlayer(step);
  const over = player.eliminated || player.missesTurn;
  state.turn = { who: player.id, phase: 'movement', begun: false, over, roll: null, dealtWith: [] };
  for (const { assets } of state.players) for (const asset of assets) asset.spent = false;
  if (player.eliminated) return;
  step.tell(player, player.missesTurn ? 'relic.log.missesTurn' : 'relic.heading.turn');
  player.missesTurn = false;
  if (!over) trigger(step, player, 'turnStart');
}

const OPENINGS: Record<Phase, (step: Step, player: Player) => void> = {
  movement: (step, { id }) => step.queue(id, [{ do: 'move.ask' }]),
  exploration: beginExploration,
  engagement: beginEngagement,
  experience: beginExperience,
};

/** With nothing pending, the turn goes on. */
export function moveOn(step: Step): void {
  const { state } = step;
  const { turn } = state;
  if (!turn || turn.over) {
    beginTurn(step);
    return;
  }
  const player = step.player(turn.who);
  if (!turn.begun) {
    turn.begun = true;
    OPENINGS[turn.phase](step, player);
  } else if (turn.phase === 'movement') skipTo(state, turn.who, 'exploration');
  else if (turn.phase === 'exploration') skipTo(state, turn.who, 'engagement');
  else if (turn.phase === 'engagement') engage(step, player, turn);
  else turn.over = true;
}
