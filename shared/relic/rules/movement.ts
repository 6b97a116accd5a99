import { FIGURES } from '../content/figures.ts';
import { cardOf, isPath, spaceOf } from '../content/lookup.ts';
import type { Effect } from '../content/vocabulary.ts';
import { message } from '../messages/index.ts';
import { sourceOf } from '../source.ts';
import type { Choice, Player, RelicState } from '../state.ts';
import { choice, pass, type Step, secretly } from '../step.ts';
import { type Resolvers, type Task, type TaskOf, tasksFor, type Work } from '../tasks.ts';
import type { Offer } from '../view/schema.ts';
import { oddsAgainstCards, oddsAgainstPlayer } from './battle.ts';
import { foeGroups, opponentsOn } from './foes.ts';
import { mayReplaceDice, readyCards, spendCard } from './hand.ts';
import { noteVisit } from './missions.ts';
import { offerCrossing } from './nemesis.ts';
import { countOf, meansOf, spaceUnder } from './players.ts';
import { gatewayPrice, type Route, routesFor } from './routes.ts';
import { walk } from './travel.ts';

const isTravel = (effect: Effect): boolean => effect.do === 'teleport' || effect.do === 'goTo';

/** Cards are played for their text before moving. None is a way out of the Inner tier or the Palace (R3.6). */
function playChoices(state: RelicState, player: Player): Choice[] {
  const isConfined = isPath(spaceUnder(state, player));
  return readyCards(state, player)
    .filter(({ effects }) => effects.length > 0 && !(isConfined && effects.some(isTravel)))
    .map(({ id, type }) => {
      const tasks = tasksFor(player.id, [{ do: 'use', card: id }]);
      const play = choice('play', message('relic.offer.play'), tasks, { card: id });
      return type === 'power' ? secretly(play) : play;
    });
}

function dangersOn(state: RelicState, player: Player, space: string): Pick<Offer, 'odds' | 'attackOdds'> {
  const odds = foeGroups(state, player, space).map((foes) => oddsAgainstCards(state, player, foes, space));
  const attacks = opponentsOn(state, player, space).map((foe) => oddsAgainstPlayer(state, player, foe));
  return {
    ...(odds.length > 0 && { odds: Math.min(...odds) }),
    ...(attacks.length > 0 && { attackOdds: Math.max(...attacks) }),
  };
}

function moveChoice(state: RelicState, player: Player, { path, byGateway }: Route): Choice {
  const { id, name } = spaceOf(state, path.at(-1) ?? '');
  const walking: Work = { do: 'move.walk', path };
  if (!byGateway) {
    const tasks = tasksFor(player.id, [walking, { do: 'move.arrive' }]);
    const details = { space: id, path, ...dangersOn(state, player, id) };
    return choice('move', message('relic.offer.name', { name }), tasks, details);
  }
  const cost = gatewayPrice(player);
  const tasks = tasksFor(
    player.id,
    [{ do: 'pay', n: cost }, walking, { do: 'skipTo', phase: 'experience' }],
    sourceOf('space', id),
  );
  return choice('jump', message('relic.offer.gateway', { space: name, cost }), tasks, {
    space: id,
    path,
    cost,
  });
}

function dieChoices(state: RelicState, player: Player): Choice[] {
  const roll = { do: 'move.roll', who: player.id } as const;
  const cards = mayReplaceDice(state, player) ? player.hand.map((id) => cardOf(state, id)) : [];
  return [
    choice('roll', message('relic.offer.rollMove'), [roll]),
    ...cards.map(({ id, value }) =>
      secretly(
        choice('die', message('relic.offer.dieMove', { n: value }), [{ ...roll, card: id }], { card: id }),
      ),
    ),
  ];
}

/** One space along the arrows, and nothing changes that (R6.2). */
function pathChoices(state: RelicState, player: Player): Choice[] {
  const { next } = spaceUnder(state, player);
  if (player.stalled || next.length === 0) return [choice('advance', message('relic.offer.stay'), [])];
  return next.map((id) => moveChoice(state, player, { path: [id], byGateway: false }));
}

function ask(step: Step, { who }: TaskOf<'move.ask'>): void {
  const { state } = step;
  const player = step.player(who);
  const onPath = isPath(spaceUnder(state, player));
  const choices = [...(onPath ? pathChoices : dieChoices)(state, player), ...playChoices(state, player)];
  step.pause(who, message(onPath ? 'relic.ask.path' : 'relic.ask.move'), choices);
}

function roll(step: Step, { who, card }: TaskOf<'move.roll'>): void {
  const { state } = step;
  const player = step.player(who);
  const played = card ? cardOf(state, card) : null;
  const n = played?.value ?? step.rollDie();
  if (played) {
    spendCard(step, player, played.id);
    step.tell(player, 'relic.log.substitute', { card: played.name, n });
  } else step.tell(player, 'relic.log.rollsMove', { n });
  if (state.turn) state.turn.roll = n;
  const choices = routesFor(state, player, n).map((route) => moveChoice(state, player, route));
  step.ask(who, message('relic.ask.destination', { n }), choices);
}

const isThreshold = (state: RelicState, { space }: Player): boolean =>
  state.pack.spaces.some(({ exit }) => exit?.kind === 'guardian' && exit.to === space);

function arrive(step: Step, { who }: TaskOf<'move.arrive'>): void {
  const { state } = step;
  const player = step.player(who);
  if (player.role === 'nemesis') offerCrossing(step, player);
  if (!isThreshold(state, player)) return;
  const cost = FIGURES.threshold.influence;
  const paying = tasksFor(who, [
    { do: 'pay', n: cost },
    { do: 'move.descend', paid: true },
  ]);
  step.ask(who, message('relic.ask.threshold'), [
    ...(meansOf(state, player) >= cost
      ? [choice('advance', message('relic.offer.pay', { cost }), paying, { cost })]
      : []),
    pass('relic.offer.decline', tasksFor(who, [{ do: 'move.descend', paid: false }])),
  ]);
}

/** From the first Inner space: 1, and 1 more for each condition met (R3.6). */
function descend(step: Step, { who, paid }: TaskOf<'move.descend'>): void {
  const { state } = step;
  const player = step.player(who);
  const { level, relics } = FIGURES.threshold;
  const met = [paid, player.level >= level, countOf(state, player, 'relic') >= relics].filter(Boolean).length;
  const path = spaceUnder(state, player).next.slice(0, 1);
  while (path.length <= met) path.push(...spaceOf(state, path.at(-1) ?? '').next);
  step.tell(player, 'relic.log.descends', { n: path.length });
  walk(step, player, path);
}

export const movementResolvers: Resolvers<Step, 'use' | Extract<Task['do'], `move.${string}`>> = {
  use(step, { who, card }) {
    const { name, effects } = cardOf(step.state, card);
    step.tell(step.player(who), 'relic.log.plays', { card: name });
    spendCard(step, step.player(who), card);
    step.state.shown = [card];
    step.queue(who, effects, card);
    step.queue(who, [{ do: 'move.ask' }]);
  },
  'move.ask'(step, task) {
    // A card just played may have carried the piece off already.
    if (step.state.turn?.phase === 'movement') ask(step, task);
  },
  'move.roll': roll,
  'move.walk'(step, { who, path }) {
    step.state.shown = [];
    step.state.contest = null;
    walk(step, step.player(who), path);
    noteVisit(step.state, step.player(who));
  },
  'move.arrive': arrive,
  'move.descend': descend,
};
