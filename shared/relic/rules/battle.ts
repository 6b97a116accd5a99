import { byId, cardOf } from '../content/lookup.ts';
import type { Card } from '../content/schema.ts';
import type { Attribute, Effect } from '../content/vocabulary.ts';
import { followsAid } from '../setup.ts';
import { sourceOf } from '../source.ts';
import type { Contest, Player, RelicState } from '../state.ts';
import type { Step } from '../step.ts';
import { type Penalty, type Resolvers, type Task, type TaskOf, tasksFor, type Work } from '../tasks.ts';
import type { Side } from '../view/schema.ts';
import { prospectOf, type Stakes } from './bonuses.ts';
import { contestOf, declaredBonuses, foeSide, playerSide } from './contest.ts';
import { lift } from './decks.ts';
import { noteProgress } from './missions.ts';
import { chanceToWin } from './odds.ts';
import { attributeNamed, nameOf, ownSheet } from './players.ts';
import { trigger } from './traits.ts';

const END_ENGAGEMENT: Work = { do: 'skipTo', phase: 'experience' };

const battleAt = (space: string | null, on: Attribute): Stakes => ({ kind: 'battle', on, space });

/** Enemies set the attribute (R7.1). Against agents, it is the nemesis's own (R10.8). */
const attributeAgainst = (player: Player, foes: Card[]): Attribute =>
  foes[0]?.attribute ?? attributeNamed(player, 'best');

const attributeBetween = (one: Player, other: Player): Attribute =>
  attributeNamed(one.role === 'nemesis' ? one : other, 'best');

export function oddsAgainstCards(
  state: RelicState,
  player: Player,
  foes: Card[],
  space: string | null,
): number {
  const own = prospectOf(state, player, battleAt(space, attributeAgainst(player, foes)));
  return chanceToWin(own, { sum: foes.reduce((sum, { value }) => sum + value, 0), dice: 1 });
}

export function oddsAgainstPlayer(state: RelicState, player: Player, foe: Player): number {
  const stakes = battleAt(foe.space, attributeBetween(player, foe));
  return chanceToWin(prospectOf(state, player, stakes), prospectOf(state, foe, stakes));
}

/** A character declares, sees the foe's roll, then rolls (R7.2). A nemesis rolls first (R10.8). */
function rollsAgainstCards({ role }: Player): Work[] {
  const foeRolls: Work = { do: 'contest.roll', side: 1 };
  if (role === 'nemesis') return [{ do: 'contest.declare', side: 0, rolls: true }, foeRolls];
  return [{ do: 'contest.declare', side: 0, rolls: false }, foeRolls, { do: 'contest.dice', side: 0 }];
}

type Foe = Pick<Contest, 'pass'> & { on: Attribute; side: Side; penalty: Penalty[] };

function openBattle(step: Step, player: Player, { on, side, pass, penalty }: Foe): void {
  step.state.contest = {
    on,
    target: null,
    sides: [playerSide(step.state, player, battleAt(player.space, on)), side],
    outcome: null,
    pass,
    fail: tasksFor(player.id, [END_ENGAGEMENT, { do: 'battle.lost', penalty }]),
    tie: tasksFor(player.id, [
      followsAid(step.state) ? { do: 'battle.tied', cards: side.cards } : END_ENGAGEMENT,
    ]),
  };
  step.tell(player, 'relic.log.fights', { foe: side.name, on });
  step.queue(player.id, rollsAgainstCards(player));
  step.queue(player.id, [{ do: 'contest.offerReroll', side: 0 }, { do: 'contest.settle' }]);
}

function fightCards(step: Step, { who, cards }: TaskOf<'battle.cards'>): void {
  const player = step.player(who);
  const foes = cards.map((id) => cardOf(step.state, id));
  const foe = player.role === 'nemesis' ? 'agents' : 'enemies';
  step.state.shown = cards;
  step.source = cards[0];
  openBattle(step, player, {
    on: attributeAgainst(player, foes),
    side: foeSide(foes, cards),
    pass: [
      { do: 'battle.trophies', who, cards },
      { do: 'battle.won', who, foe, beaten: cards.length },
      ...foes.flatMap(({ id, reward }) => tasksFor(who, reward, id)),
    ],
    penalty: foes.flatMap(({ id, penalty }) => penalty.map((effect) => ({ ...effect, source: id }))),
  });
}

/** The scenario fights as an enemy, and is never a trophy (R3.7). */
function fightScenario(step: Step, { who, attribute, value, pass, fail }: TaskOf<'fight'>): void {
  const { name } = byId(step.state.pack.scenarios, step.state.scenario);
  const side = foeSide([{ name, value }], []);
  openBattle(step, step.player(who), { on: attribute, side, pass: tasksFor(who, pass), penalty: fail });
}

function fightPlayer(step: Step, { who, foe: foeId }: TaskOf<'battle.player'>): void {
  const { state } = step;
  const [attacker, foe] = [step.player(who), step.player(foeId)];
  const on = attributeBetween(attacker, foe);
  step.source = sourceOf('sheet', (attacker.role === 'nemesis' ? attacker : foe).sheet);
  const outcome = (winner: Player, loser: Player): Task[] => [
    { do: 'battle.lost', who: loser.id, penalty: [] },
    { do: 'battle.won', who: winner.id, foe: 'player', beaten: 0 },
    ...tasksFor(winner.id, ownSheet(state, loser).bounty),
  ];
  state.contest = {
    on,
    target: null,
    sides: [attacker, foe].map((player) => playerSide(state, player, battleAt(foe.space, on))),
    outcome: null,
    pass: outcome(attacker, foe),
    fail: outcome(foe, attacker),
    tie: [],
  };
  step.tell(attacker, 'relic.log.attacks', { foe: nameOf(state, foe), on });
  const sides = [
    { who, side: 0 },
    { who: foeId, side: 1 },
  ];
  const nemesisFirst = attacker.role === 'nemesis' ? sides : sides.toReversed();
  step.queueTasks(nemesisFirst.map((each) => ({ do: 'contest.declare', ...each, rolls: true })));
  step.queueTasks(nemesisFirst.map((each) => ({ do: 'contest.offerReroll', ...each })));
  step.queue(who, [{ do: 'contest.settle' }]);
}

/** Being vanquished or missing a turn cuts short what follows, so those penalties come last. */
function lateness(effect: Effect): number {
  if (effect.do === 'missTurn') return 2;
  return effect.do === 'lose' && effect.what === 'life' ? 1 : 0;
}

export const battleResolvers: Resolvers<Step, 'fight' | Extract<Task['do'], `battle.${string}`>> = {
  fight: fightScenario,
  'battle.cards': fightCards,
  'battle.player': fightPlayer,
  'battle.trophies'(step, { who, cards }) {
    const player = step.player(who);
    for (const card of cards) lift(step.state, player.space, card);
    player.trophies.push(...cards);
    step.tell(player, 'relic.log.trophies', { n: cards.length });
  },
  'battle.tied'({ state: { turn } }, { cards }) {
    if (turn) turn.tied = [...(turn.tied ?? []), ...cards];
  },
  'battle.won'(step, { who, foe, beaten }) {
    const player = step.player(who);
    noteProgress(step.state, player, 'beat', contestOf(step.state).on, beaten);
    trigger(step, player, 'winBattle');
    if (player.role === 'nemesis') trigger(step, player, foe === 'agents' ? 'beatAgents' : 'beatCharacter');
  },
  'battle.lost'(step, { who, penalty }) {
    const player = step.player(who);
    const { ward } = declaredBonuses(step.state, player);
    if (ward) step.tell(player, 'relic.log.warded');
    const wound: Effect[] = ward ? [] : [{ do: 'lose', what: 'life', n: 1 }];
    trigger(step, player, 'loseBattle');
    step.queue(
      who,
      [...wound, ...penalty].sort((a, b) => lateness(a) - lateness(b)),
    );
  },
};
