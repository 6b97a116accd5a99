import { cardOf } from '../content/lookup.ts';
import { ATTRIBUTES, type Effect, type TestBasis } from '../content/vocabulary.ts';
import { message } from '../messages/index.ts';
import { followsAid } from '../setup.ts';
import { sourceOf } from '../source.ts';
import type { Player, RelicState } from '../state.ts';
import { choice, pass, type Step } from '../step.ts';
import { type Due, type Resolvers, type Task, type TaskOf, tasksFor } from '../tasks.ts';
import type { ContestView, Offer } from '../view/schema.ts';
import { prospectOf } from './bonuses.ts';
import { openTest } from './contest.ts';
import { eliminate } from './defeat.ts';
import { endGame } from './ending.ts';
import { gain } from './gains.ts';
import { chanceToPass, type Prospect } from './odds.ts';
import { attributeNamed, countOf, inPlay, meansOf, nameOf, spaceUnder } from './players.ts';

const skillIn = (state: RelicState, player: Player, on: ContestView['on']): Prospect =>
  prospectOf(state, player, { kind: 'skill', on, space: null });

/** Given any attribute, a player takes the one that serves best. */
function basisFor(state: RelicState, player: Player, basis: TestBasis): ContestView['on'] {
  if (basis === 'influence') return basis;
  if (basis !== 'any') return attributeNamed(player, basis);
  return ATTRIBUTES.reduce((kept, next) =>
    skillIn(state, player, next).sum > skillIn(state, player, kept).sum ? next : kept,
  );
}

export const oddsOfTest = (state: RelicState, player: Player, basis: TestBasis, target: number): number =>
  chanceToPass(skillIn(state, player, basisFor(state, player, basis)), target, !followsAid(state));

function preview(state: RelicState, player: Player, effects: Effect[]): Pick<Offer, 'effects' | 'odds'> {
  const [first] = effects;
  return first?.do === 'test'
    ? { effects, odds: oddsOfTest(state, player, first.on, first.target) }
    : { effects };
}

function offerDeal(step: Step, { who, cost, effects, source }: TaskOf<'may'>): void {
  const { state } = step;
  const player = step.player(who);
  if (meansOf(state, player) < cost) return;
  const tasks = tasksFor(who, [{ do: 'pay', n: cost }, ...effects], source);
  const label = cost > 0 ? message('relic.offer.pay', { cost }) : message('relic.offer.accept');
  const accept = choice('option', label, tasks, { cost, ...preview(state, player, effects) });
  step.ask(who, message('relic.ask.may'), [accept, pass('relic.offer.decline')], source);
}

function rollOnTable(step: Step, { who, plus, results, source }: TaskOf<'roll'>): void {
  const player = step.player(who);
  const die = step.rollDie();
  const bonus = plus ? countOf(step.state, player, plus) : 0;
  step.tell(player, 'relic.log.rolls', { n: die, bonus, total: die + bonus });
  step.queue(who, results.findLast(({ from }) => die + bonus >= from)?.effects ?? [], source);
}

function affectEach(step: Step, { who, whom, effects, source }: TaskOf<'each'>): void {
  const { state } = step;
  const { tier } = spaceUnder(state, step.player(who));
  for (const player of inPlay(state, whom === 'nemeses' ? 'nemesis' : 'character')) {
    if (whom !== 'nearby' || spaceUnder(state, player).tier === tier) step.queue(player.id, effects, source);
  }
}

const isHarmless = ({ effects }: Due): boolean =>
  effects.every((effect) => effect.do === 'gain' && effect.what !== 'corruption');

/** The active player orders what falls due together (R1.4). Plain gains add up the same in any order. */
function order(step: Step, { who, due }: TaskOf<'order'>): void {
  const { state } = step;
  const tasksOf = ({ card, source, effects }: Due): Task[] => tasksFor(who, effects, card ?? source);
  if (due.length < 2 || due.every(isHarmless)) {
    step.queueTasks(due.flatMap(tasksOf));
    return;
  }
  const choices = due.map((first, key) => {
    const name = first.card ? cardOf(state, first.card).name : nameOf(state, step.player(who));
    const tasks: Task[] = [...tasksOf(first), { do: 'order', who, due: due.toSpliced(key, 1) }];
    return choice('option', message('relic.offer.name', { name }), tasks, { key, effects: first.effects });
  });
  // Two copies of a card make one choice.
  const texts = due.map((each) => JSON.stringify(each));
  const distinct = choices.filter((_, index) => texts.indexOf(texts[index] ?? '') === index);
  step.ask(state.turn?.who ?? who, message('relic.ask.simultaneous'), distinct, sourceOf('rule', 'R1.4'));
}

type Name = 'gain' | 'test' | 'choose' | 'may' | 'roll' | 'when' | 'each' | 'missTurn' | 'win' | 'eliminate';

export const effectResolvers: Resolvers<Step, Name | 'order'> = {
  gain,
  test(step, { who, on, target, pass: passed, fail, source }) {
    const player = step.player(who);
    const outcomes = { pass: tasksFor(who, passed, source), fail: tasksFor(who, fail, source) };
    openTest(step, player, { on: basisFor(step.state, player, on), target, ...outcomes }, source);
  },
  choose(step, { who, options, source }) {
    const choices = options.map((effects, key) => {
      const details = { key, ...preview(step.state, step.player(who), effects) };
      return choice('option', message('relic.offer.option'), tasksFor(who, effects, source), details);
    });
    step.ask(who, message('relic.ask.choose'), choices, source);
  },
  may: offerDeal,
  roll: rollOnTable,
  when(step, { who, what, atLeast, effects, source }) {
    if (countOf(step.state, step.player(who), what) >= atLeast) step.queue(who, effects, source);
  },
  each: affectEach,
  missTurn(step, { who }) {
    step.player(who).missesTurn = true;
    step.tell(step.player(who), 'relic.log.willMissTurn');
    if (step.state.turn?.who === who) step.interrupt(who);
  },
  win: (step, { who }) => endGame(step, step.player(who), 'relic.result.scenario'),
  eliminate: (step, { who }) => eliminate(step, step.player(who)),
  order,
};
