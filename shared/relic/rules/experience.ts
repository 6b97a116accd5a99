import { FIGURES } from '../content/figures.ts';
import { cardOf } from '../content/lookup.ts';
import { message } from '../messages/index.ts';
import type { Player, RelicState } from '../state.ts';
import { choice, pass, type Step } from '../step.ts';
import { type Resolvers, type Task, type TaskOf, tasksFor } from '../tasks.ts';
import { discard, drawSeveral } from './decks.ts';
import { givingUp } from './losses.ts';
import { pointsOf, removeOne } from './players.ts';
import { reportForfeit } from './report.ts';
import { limitsOf } from './traits.ts';

const PER_LEVEL = FIGURES.trophyPointsPerLevel;

/** R6.7 for a character, R10.12 for a nemesis. */
export function beginExperience(step: Step, { id, role }: Player): void {
  step.queue(id, [{ do: 'experience.trophies' }]);
  if (role === 'character') {
    step.queue(id, [{ do: 'experience.relics' }, { do: 'experience.mission' }, { do: 'experience.limits' }]);
  }
  step.queue(id, [{ do: 'experience.close' }]);
}

/** For each number of levels, the trophies that buy it with the least waste. */
function bargains(state: RelicState, trophies: string[]): string[][] {
  const bySum = new Map<number, string[]>([[0, []]]);
  for (const id of trophies) {
    for (const [sum, cards] of [...bySum]) {
      const next = sum + cardOf(state, id).value;
      if (!bySum.has(next)) bySum.set(next, [...cards, id]);
    }
  }
  const byLevels = new Map<number, string[]>();
  for (const [sum, cards] of [...bySum].sort(([a], [b]) => b - a))
    byLevels.set(Math.floor(sum / PER_LEVEL), cards);
  byLevels.delete(0);
  return [...byLevels.values()];
}

function offerLevels(step: Step, { who }: TaskOf<'experience.trophies'>): void {
  const { state } = step;
  const { trophies } = step.player(who);
  if (pointsOf(state, trophies) < PER_LEVEL) return;
  const choices = bargains(state, trophies).map((cards) => {
    const points = pointsOf(state, cards);
    const n = Math.floor(points / PER_LEVEL);
    const label = message('relic.offer.levels', { n, points });
    return choice('advance', label, [{ do: 'experience.spend', who, cards }], { key: n });
  });
  step.ask(who, message('relic.ask.trophies'), [...choices, pass('relic.offer.notNow')]);
}

function revealRelics(step: Step, { who }: TaskOf<'experience.reveal'>): void {
  const { state } = step;
  const spent = step.player(who).completed.splice(0, FIGURES.missionsPerRelic);
  reportForfeit(step, step.player(who), 'completed', spent.length);
  discard(
    state,
    spent.filter((card) => card !== null),
  );
  const relics = drawSeveral(step, 'relic', FIGURES.relicsShown);
  state.offered = relics.map(({ id }) => id);
  const choices = relics.map(({ id }) =>
    choice('take', message('relic.offer.keep'), [{ do: 'take', who, card: id }], { card: id }),
  );
  step.ask(who, message('relic.ask.relic'), choices);
  step.queue(who, [{ do: 'clearOffer', shuffle: true }]);
}

function enforceLimits(step: Step, task: TaskOf<'experience.limits'>): void {
  const { state } = step;
  const { who } = task;
  const player = step.player(who);
  const limits = limitsOf(state, player);
  // Assets go first, since one of them may be what raises the power limit.
  const what = player.assets.length > limits.asset ? 'asset' : 'power';
  const held = what === 'asset' ? player.assets.map(({ card }) => card) : player.hand;
  if (held.length <= limits[what]) return;
  step.ask(
    who,
    message('relic.ask.limit', { what, n: limits[what] }),
    givingUp(state, who, what, held, [task]),
  );
}

/** A person gets to read what has just happened, and a nemesis to shed cards. Otherwise the turn passes by itself. */
function close(step: Step, task: TaskOf<'experience.close'>): void {
  const { state } = step;
  const { who } = task;
  const { role, bot, hand, assets } = step.player(who);
  const arsenal = assets.map(({ card }) => card);
  const shedding =
    role === 'nemesis'
      ? [...givingUp(state, who, 'asset', arsenal, [task]), ...givingUp(state, who, 'power', hand, [task])]
      : [];
  if (bot || (shedding.length === 0 && !step.exposed)) return;
  step.pause(who, message('relic.ask.endTurn'), [pass('relic.offer.endTurn'), ...shedding]);
}

export const experienceResolvers: Resolvers<Step, Extract<Task['do'], `experience.${string}`>> = {
  'experience.trophies': offerLevels,
  'experience.spend'(step, { who, cards }) {
    const player = step.player(who);
    const points = pointsOf(step.state, cards);
    for (const card of cards) removeOne(player.trophies, card);
    discard(step.state, cards);
    step.tell(player, 'relic.log.spendsTrophies', { points });
    step.queue(who, [{ do: 'gain', what: 'level', n: Math.floor(points / PER_LEVEL) }]);
  },
  'experience.relics'(step, task) {
    const { who } = task;
    const { pile = [], discards = [] } = step.state.decks.relic ?? {};
    if (step.player(who).completed.length < FIGURES.missionsPerRelic || pile.length + discards.length === 0)
      return;
    const claim = choice('advance', message('relic.offer.relic'), [{ do: 'experience.reveal', who }, task]);
    step.ask(who, message('relic.ask.missions'), [claim, pass('relic.offer.notNow')]);
  },
  'experience.reveal': revealRelics,
  'experience.mission'(step, { who }) {
    if (step.player(who).mission) return;
    const drawing = choice(
      'advance',
      message('relic.offer.drawMission'),
      tasksFor(who, [{ do: 'newMission' }]),
    );
    step.ask(who, message('relic.ask.noMission'), [drawing, pass('relic.offer.notNow')]);
  },
  'experience.limits': enforceLimits,
  'experience.close': close,
};
