import { inEveryLanguage, type LocalText, textIn } from '../../core/text.ts';
import { cardOf } from '../content/lookup.ts';
import type { Card } from '../content/schema.ts';
import { message } from '../messages/index.ts';
import { followsAid } from '../setup.ts';
import type { Choice, Contest, Player, RelicState } from '../state.ts';
import { choice, pass, type Step, secretly } from '../step.ts';
import { type Resolvers, type Task, type TaskOf, tasksFor, type Work } from '../tasks.ts';
import type { Side } from '../view/schema.ts';
import { type Bonuses, bonusesOf, type Stakes, serves, sumOf } from './bonuses.ts';
import { mayReplaceDice, readyCards, spendCard } from './hand.ts';
import { noteProgress } from './missions.ts';
import { chanceToPass, chanceToWin } from './odds.ts';
import { nameOf, playerAt } from './players.ts';

export const totalOf = ({ terms, dice }: Side): number => dice.reduce((sum, die) => sum + die, sumOf(terms));

export function playerSide(state: RelicState, player: Player, stakes: Stakes): Side {
  const { terms, dice } = bonusesOf(state, player, stakes);
  return {
    who: player.id,
    name: nameOf(state, player),
    cards: [],
    terms,
    dice: [],
    owed: dice,
    substitute: null,
  };
}

export function foeSide(foes: { name: LocalText; value: number }[], cards: string[]): Side {
  const terms = foes.map(({ name, value }) => ({ name, n: value }));
  const name = inEveryLanguage((language) => foes.map((foe) => textIn(foe.name, language)).join(' + '));
  return { who: null, name, cards, terms, dice: [], owed: 1, substitute: null };
}

export function contestOf(state: RelicState): Contest {
  if (!state.contest) throw new Error('No test or battle is under way');
  return state.contest;
}

function sideAt(state: RelicState, index: number): Side {
  const side = contestOf(state).sides[index];
  if (!side) throw new Error(`The contest has no side ${index}`);
  return side;
}

function stakesOf(state: RelicState, player: Player): Stakes {
  const { target, on } = contestOf(state);
  return { kind: target === null ? 'battle' : 'skill', on, space: player.space };
}

export function declaredBonuses(state: RelicState, player: Player): Bonuses {
  const cards = contestOf(state).sides.find(({ who }) => who === player.id)?.cards;
  return bonusesOf(state, player, stakesOf(state, player), cards);
}

/** The chance of the side at `index`, if it stood as `side`. */
function chanceOf(state: RelicState, index: number, side: Side): number {
  const { target } = contestOf(state);
  const own = { sum: totalOf(side), dice: side.owed };
  if (target !== null) return chanceToPass(own, target, failsOnOnes(state, side));
  const other = sideAt(state, 1 - index);
  return chanceToWin(own, { sum: totalOf(other), dice: other.owed });
}

/** By the published rules, a test fails if every die shows 1 (R5.1, R11.1). */
const failsOnOnes = (state: RelicState, { dice }: Side): boolean =>
  !followsAid(state) && dice.every((die) => die === 1);

/** A 6 owes another die (R5.2). */
const withDie = (side: Side, die: number): Side => ({
  ...side,
  dice: [...side.dice, die],
  owed: side.owed - (die === 6 ? 0 : 1),
});

function withBoost(state: RelicState, player: Player, side: Side, card: string): Side {
  const cards = [...side.cards, card];
  const { terms, dice } = bonusesOf(state, player, stakesOf(state, player), cards);
  return { ...side, cards, terms, owed: dice };
}

function boostChoices(state: RelicState, task: TaskOf<'contest.declare'>): Choice[] {
  const { who, side: index } = task;
  const [player, side] = [playerAt(state, who), sideAt(state, index)];
  const stakes = stakesOf(state, player);
  const isSlotFree = ({ slot }: Card): boolean =>
    !slot || stakes.kind === 'skill' || side.cards.every((id) => cardOf(state, id).slot !== slot);
  return readyCards(state, player)
    .filter((card) => card.boost.some((trait) => serves(trait, stakes)) && isSlotFree(card))
    .map(({ id, type }) => {
      const tasks: Task[] = [{ do: 'contest.boost', who, side: index, card: id }, task];
      const odds = chanceOf(state, index, withBoost(state, player, side, id));
      const boost = choice('boost', message('relic.offer.boost'), tasks, { card: id, odds });
      return type === 'power' ? secretly(boost) : boost;
    });
}

/** One card to a roll, played before the die that it replaces is thrown (R5.4). */
const maySubstitute = (state: RelicState, side: Side): boolean =>
  side.who !== null && side.substitute === null && mayReplaceDice(state, playerAt(state, side.who));

function rollChoices(state: RelicState, who: number, index: number): Choice[] {
  const side = sideAt(state, index);
  const roll = { do: 'contest.roll', who, side: index } as const;
  const cards = maySubstitute(state, side) ? playerAt(state, who).hand.map((id) => cardOf(state, id)) : [];
  return [
    choice('roll', message('relic.offer.roll'), [roll], { odds: chanceOf(state, index, side) }),
    ...cards.map(({ id, value }) => {
      const details = { card: id, odds: chanceOf(state, index, withDie(side, value)) };
      return secretly(
        choice('die', message('relic.offer.die', { n: value }), [{ ...roll, card: id }], details),
      );
    }),
  ];
}

function declare(step: Step, task: TaskOf<'contest.declare'>): void {
  const { state } = step;
  const { who, side, rolls, source } = task;
  const { on, target } = contestOf(state);
  const odds = chanceOf(state, side, sideAt(state, side));
  const goOn = rolls
    ? rollChoices(state, who, side)
    : [choice('roll', message('relic.offer.fight'), [], { odds })];
  const prompt =
    target === null ? message('relic.ask.battle', { on }) : message('relic.ask.test', { on, target });
  step.pause(who, prompt, [...goOn, ...boostChoices(state, task)], source);
}

function offerDice(step: Step, { who, side: index }: TaskOf<'contest.dice'>): void {
  const side = sideAt(step.state, index);
  const prompt = message(side.dice.length > 0 ? 'relic.ask.explode' : 'relic.ask.dice');
  if (maySubstitute(step.state, side)) step.pause(who, prompt, rollChoices(step.state, who, index));
  else step.queue(who, [{ do: 'contest.roll', side: index }]);
}

function roll(step: Step, { who, side: index, card }: TaskOf<'contest.roll'>): void {
  const { state } = step;
  let side = sideAt(state, index);
  const count = side.owed;
  if (card) {
    const { value, name } = cardOf(state, card);
    step.tell(step.player(who), 'relic.log.substitute', { card: name, n: value });
    spendCard(step, step.player(who), card);
    side = { ...withDie(side, value), substitute: side.dice.length };
  }
  for (let rolled = card ? 1 : 0; rolled < count; rolled++) side = withDie(side, step.rollDie());
  contestOf(state).sides[index] = side;
  if (side.owed > 0) step.queue(who, [{ do: 'contest.dice', side: index }]);
}

/** Takes back the lowest die that was really rolled, if there is one short of a 6. */
function lessLowestDie(side: Side): Side | null {
  const rolled = side.dice.map((die, index) => (index === side.substitute ? 6 : die));
  const lowest = rolled.indexOf(Math.min(...rolled));
  if (rolled[lowest] === 6) return null;
  const substitute =
    side.substitute !== null && side.substitute > lowest ? side.substitute - 1 : side.substitute;
  return { ...side, dice: side.dice.toSpliced(lowest, 1), owed: 1, substitute };
}

function offerReroll(step: Step, { who, side: index }: TaskOf<'contest.offerReroll'>): void {
  const { state } = step;
  const again = lessLowestDie(sideAt(state, index));
  const isWinning = totalOf(sideAt(state, index)) > totalOf(sideAt(state, 1 - index));
  if (!again || isWinning || !declaredBonuses(state, step.player(who)).reroll) return;
  const tasks = tasksFor(who, [{ do: 'contest.reroll', side: index }]);
  const reroll = choice('roll', message('relic.offer.reroll'), tasks, {
    odds: chanceOf(state, index, again),
  });
  step.ask(who, message('relic.ask.reroll'), [reroll, pass('relic.offer.keepDice')]);
}

/** Such as `[6] + [2] + 4`: the dice, then each term. */
function sumText({ dice, terms }: Side): string {
  const signed = terms.map(({ n }) => (n < 0 ? ` − ${-n}` : ` + ${n}`));
  return dice.map((die) => `[${die}]`).join(' + ') + signed.join('');
}

function settle(step: Step): void {
  const { state } = step;
  const contest = contestOf(state);
  const { on, target, sides } = contest;
  const first = sideAt(state, 0);
  const player = step.player(first.who ?? 0);
  const total = totalOf(first);
  if (target === null) {
    const lead = total - totalOf(sideAt(state, 1));
    contest.outcome = lead === 0 ? 'tie' : lead > 0 ? 'win' : 'loss';
    for (const side of sides) {
      step.events.push(
        message('relic.log.score', { who: side.name, sum: sumText(side), total: totalOf(side) }),
      );
    }
    step.tell(player, 'relic.log.battle', { outcome: contest.outcome });
  } else {
    contest.outcome = total >= target && !failsOnOnes(state, first) ? 'win' : 'loss';
    const outcome = total >= target && contest.outcome === 'loss' ? 'ones' : contest.outcome;
    step.tell(player, 'relic.log.test', { on, target, sum: sumText(first), total, outcome });
    if (contest.outcome === 'win') noteProgress(state, player, 'pass', on, 1);
  }
  step.queueTasks({ win: contest.pass, loss: contest.fail, tie: contest.tie }[contest.outcome]);
  Object.assign(contest, { pass: [], fail: [], tie: [] });
}

type Test = Pick<Contest, 'on' | 'pass' | 'fail'> & { target: number };

export function openTest(step: Step, player: Player, test: Test, source?: string): void {
  const side = playerSide(step.state, player, { kind: 'skill', on: test.on, space: player.space });
  step.state.contest = { ...test, sides: [side], outcome: null, tie: [] };
  const work: Work[] = [{ do: 'contest.declare', side: 0, rolls: true }, { do: 'contest.settle' }];
  step.queue(player.id, work, source);
}

export const contestResolvers: Resolvers<Step, Extract<Task['do'], `contest.${string}`>> = {
  'contest.declare': declare,
  'contest.boost'(step, { who, side, card }) {
    const { state } = step;
    const player = step.player(who);
    step.tell(player, 'relic.log.boost', { card: cardOf(state, card).name });
    spendCard(step, player, card);
    contestOf(state).sides[side] = withBoost(state, player, sideAt(state, side), card);
  },
  'contest.dice': offerDice,
  'contest.roll': roll,
  'contest.offerReroll': offerReroll,
  'contest.reroll'(step, { who, side }) {
    const before = sideAt(step.state, side);
    contestOf(step.state).sides[side] = lessLowestDie(before) ?? before;
    step.tell(step.player(who), 'relic.log.reroll');
    step.queue(who, [{ do: 'contest.roll', side }]);
  },
  'contest.settle': settle,
};
