import { isEqualJson } from '../../../core/json-equality.ts';
import { derived } from '../../../core/memo.ts';
import { seededRandom } from '../../../core/random.ts';
import { footprint, type Place } from '../../../grid/footprint.ts';
import { gapBetween } from '../../board/ground.ts';
import { costOfPath } from '../../board/routes.ts';
import type { Command, CommandOf } from '../../model/commands.ts';
import type { MonsterOrder } from '../../model/shortcuts.ts';
import type { DungeonState, Figure } from '../../model/state.ts';
import { weighShot } from '../../rules/attack/options.ts';
import { shotFor } from '../../rules/attack/targeting.ts';
import { moverOf } from '../../rules/board.ts';
import { overlordStrength } from '../../rules/control.ts';
import { priceOf } from '../../rules/deeds/attempt.ts';
import { isDeed } from '../../rules/deeds/index.ts';
import { activeFigure, cellsOf, figureById, isStanding, sizeOf } from '../../rules/figures/stats.ts';
import { react } from '../../rules/powers/react.ts';
import { mayAct, type Seat, sideToPlay } from '../../rules/seats.ts';
import { Step, workingCopy } from '../../rules/step.ts';
import { pay } from '../../rules/turns/allowance.ts';
import { allowTurn, beginTurn } from '../../rules/turns/turn.ts';
import { figuresYetToAct } from '../../rules/turns/yet-to-act.ts';
import type { Suggestion } from '../../view/schema.ts';
import { viewOf } from '../../view/view.ts';
import { commandUnder } from './orders.ts';

/** Past this many, the furthest monsters show no suggestion, and get theirs as their turn comes. */
const MOST_SUGGESTIONS = 24;
const MOST_COMMANDS = 6;
const UNROLLED = seededRandom(0);

export function plannedOrders({ monsterPlan, round }: DungeonState, seat: Seat): readonly MonsterOrder[] {
  return monsterPlan?.seat === seat.name && monsterPlan.round === round ? monsterPlan.orders : [];
}

export function orderOf(orders: readonly MonsterOrder[], figureId: string): MonsterOrder {
  return orders.find((order) => order.figureId === figureId) ?? { figureId, targetId: null, to: null };
}

/** The active one, then those in front, so that they are out of the others' way. */
export function monstersToPlay(state: DungeonState): Figure[] {
  const active = activeFigure(state);
  const heroes = state.heroes.filter(isStanding).map(({ place }) => place.cell);
  const away = (monster: Figure): number => gapBetween(cellsOf(state, monster), heroes);
  const waiting = state.phase === 'overlord' ? figuresYetToAct(state).filter((each) => each !== active) : [];
  return [...(active?.side === 'overlord' ? [active] : []), ...waiting.sort((a, b) => away(a) - away(b))];
}

function attackOf(
  state: DungeonState,
  attacker: Figure,
  command: CommandOf<'attack'>,
  targetId: string | null,
) {
  const { type: _type, path: _path, declare: _declare, ...choice } = command;
  const shot = shotFor(state, attacker, choice);
  if (!('arm' in shot)) return null;
  const foes = shot.victims.filter(({ side }) => side === 'heroes');
  const victim = foes.find(({ id }) => id === targetId) ?? foes[0];
  if (!victim) return null;
  const { label, icon, odds } = weighShot(state, { attacker, victim, choice, shot });
  const victims = shot.victims.map(({ id }) => id);
  const attack = { label, icon, targetId: victim.id, victims, area: shot.template?.cells ?? [], odds };
  return { attack, landing: shot.template?.landing };
}

/**
 * Walks one monster through its turn on a copy of the game. No die is rolled, no door is opened and nothing is
 * triggered, so the copy learns nothing that the seat does not know.
 */
function rehearse(step: Step, seat: Seat, monster: Figure, order: MonsterOrder): Suggestion {
  const { state } = step;
  if (state.turn?.figureId !== monster.id) {
    state.turn = null;
    beginTurn(step, monster, false);
  }
  if (!state.turn?.allowance) allowTurn(step, monster);

  const commands: Command[] = [];
  const suggestion: Suggestion = { ...order, commands, steps: [], attack: null, stepsAfter: [] };
  const walk = (path: readonly Place[]): void => {
    const steps = suggestion.attack ? suggestion.stepsAfter : suggestion.steps;
    steps.push(...path.map((place) => footprint(sizeOf(state, monster), place)));
    monster.place = path.at(-1) ?? monster.place;
  };
  while (commands.length < MOST_COMMANDS) {
    const command = commandUnder(viewOf(workingCopy(state), seat), order);
    if (!isDeed(command)) break;
    const cost = costOfPath(moverOf(state, monster), monster.place, command.path ?? []);
    if (cost === null || !pay(step, monster, priceOf(command, cost))) break;
    commands.push(command);
    walk(command.path ?? []);
    if (command.type === 'door') break;
    const made = command.type === 'attack' && attackOf(state, monster, command, order.targetId);
    if (!made) continue;
    suggestion.attack ??= made.attack;
    if (!made.landing) continue;
    walk([made.landing]);
    break;
  }
  monster.done = true;
  return suggestion;
}

interface Rehearsal {
  before: DungeonState;
  order: MonsterOrder;
  suggestion: Suggestion;
  after: DungeonState;
}

/** Each monster's latest rehearsal, for each seat. */
const rehearsalsIn = derived((_setup: DungeonState['setup']) => new Map<string, Rehearsal>());

/**
 * All that a monster's turn starts from. A rehearsal rolls no die, and sets another monster's turn aside, so
 * one that is played as it was suggested leaves the suggestions of the others as they were.
 */
function startOf(state: DungeonState, figureId: string): DungeonState {
  const { turn } = state;
  return {
    ...state,
    turn: turn?.figureId === figureId ? turn : null,
    random: UNROLLED,
    lastRoll: null,
    monsterPlan: undefined,
  };
}

function rehearsalOf(state: DungeonState, seat: Seat, order: MonsterOrder): Rehearsal | undefined {
  const rehearsals = rehearsalsIn(state.setup);
  const key = `${seat.name} ${order.figureId}`;
  const known = rehearsals.get(key);
  const before = startOf(state, order.figureId);
  if (known && isEqualJson(known.order, order) && isEqualJson(known.before, before)) {
    known.before = before;
    return known;
  }
  const step = new Step(workingCopy(before), react);
  const monster = figureById(step.state, order.figureId);
  if (!monster) return undefined;
  const rehearsal = { before, order, suggestion: rehearse(step, seat, monster, order), after: step.state };
  rehearsals.set(key, rehearsal);
  return rehearsal;
}

/** The turns of these monsters under these orders, each on the board that the ones before it leave. */
export function suggest(
  state: DungeonState,
  seat: Seat,
  figureIds: readonly string[],
  orders: readonly MonsterOrder[],
): Suggestion[] {
  let board = workingCopy(state);
  return figureIds.slice(0, MOST_SUGGESTIONS).flatMap((id) => {
    const rehearsal = rehearsalOf(board, seat, orderOf(orders, id));
    board = rehearsal?.after ?? board;
    return rehearsal?.suggestion ?? [];
  });
}

/** For a person who must play monsters now, in the order in which they would be played. */
export function suggestionsFor(state: DungeonState, seat: Seat): Suggestion[] {
  const isAwaited = sideToPlay(state) === 'overlord' && mayAct(state, seat) && !state.question;
  if (!isAwaited || overlordStrength(state) !== null) return [];
  const figureIds = monstersToPlay(state).map(({ id }) => id);
  return suggest(state, seat, figureIds, plannedOrders(state, seat));
}
