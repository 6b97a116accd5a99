import type { Message } from '../../core/message.ts';
import { FIGURES } from '../content/figures.ts';
import { cardOf, spaceOf } from '../content/lookup.ts';
import { type Effect, isEffect, type Moment } from '../content/vocabulary.ts';
import { message } from '../messages/index.ts';
import { declaredBonuses } from '../rules/contest.ts';
import { countOf, nameOf, ownSheet, playerAt, pointsOf, spaceUnder } from '../rules/players.ts';
import { routesFor } from '../rules/routes.ts';
import { dueAt } from '../rules/traits.ts';
import type { Choice, Player, RelicState } from '../state.ts';
import type { Task, TaskOf } from '../tasks.ts';
import { listed, meetingOn } from './meeting.ts';
import type { Offer, QuestionView, Sequel } from './schema.ts';

/** What follows is read off the tasks that would run, so it cannot differ from what the rules then do. */
type Part = Effect | Message;

const WOUND: Effect = { do: 'lose', what: 'life', n: 1 };

function bareEffect(work: Effect & { who?: number; source?: string }): Effect {
  const { who: _who, source: _source, ...effect } = work;
  return effect;
}

const triggered = (state: RelicState, player: Player, moment: Moment): Effect[] =>
  dueAt(state, player, moment).flatMap(({ effects }) => effects);

function victory(state: RelicState, player: Player, { foe }: TaskOf<'battle.won'>): Effect[] {
  const ownMoment = foe === 'agents' ? 'beatAgents' : 'beatCharacter';
  const own = player.role === 'nemesis' ? triggered(state, player, ownMoment) : [];
  return [...triggered(state, player, 'winBattle'), ...own];
}

function affiliationNotes(state: RelicState, affiliation: string): Message[] {
  const champion = state.pack.cards.find((card) => card.affiliation === affiliation);
  return champion ? [message('relic.sequel.champion', { card: champion.name })] : [];
}

function ownParts(state: RelicState, player: Player, task: Task): Part[] {
  if (isEffect(task)) return [bareEffect(task)];
  const { affiliationWorth: worth, palaceAffiliations, relicsShown } = FIGURES;
  switch (task.do) {
    case 'battle.trophies':
      return [message('relic.sequel.trophies', { n: pointsOf(state, task.cards) })];
    case 'battle.won':
      return victory(state, player, task);
    case 'battle.lost': {
      const wound = declaredBonuses(state, player).ward ? [] : [WOUND];
      return [...triggered(state, player, 'loseBattle'), ...wound, ...task.penalty.map(bareEffect)];
    }
    case 'battle.tied':
      return [message('relic.sequel.tied')];
    case 'battle.cards':
      return [message('relic.sequel.fight', { n: pointsOf(state, task.cards) })];
    case 'battle.player':
      return [message('relic.sequel.attack')];
    case 'evade':
      return [message('relic.sequel.evade')];
    case 'duel.challenge':
      return [message('relic.sequel.duel')];
    case 'duel.spoils':
      return [message('relic.sequel.duelWon', { on: task.attribute })];
    case 'enlist':
      return [
        message('relic.sequel.affiliation', { worth, n: palaceAffiliations }),
        ...affiliationNotes(state, task.affiliation),
      ];
    case 'cash':
      return [message('relic.sequel.cash', { worth }), ...affiliationNotes(state, task.affiliation)];
    case 'give':
      if (task.what !== 'affiliation') return [];
      return [message('relic.sequel.leave'), ...affiliationNotes(state, task.id)];
    case 'experience.spend': {
      const levels = Math.floor(pointsOf(state, task.cards) / FIGURES.trophyPointsPerLevel);
      const beyond: Effect = { do: 'gain', what: player.role === 'nemesis' ? 'infamy' : 'completed', n: 1 };
      const { track } = ownSheet(state, player);
      return Array.from({ length: levels }, (_, gained) => track[player.level + gained] ?? [beyond]).flat();
    }
    case 'experience.reveal':
      return [message('relic.sequel.relic', { n: relicsShown })];
    case 'sheet.replace':
      return [message('relic.sequel.newCharacter')];
    case 'move.roll': {
      if (!task.card) return [];
      const routes = routesFor(state, player, cardOf(state, task.card).value);
      const ends = new Set(routes.map(({ path }) => spaceOf(state, path.at(-1) ?? '').name));
      return [message('relic.sequel.reaches', { names: listed([...ends]) })];
    }
    case 'move.descend':
      return [message('relic.sequel.descend', { paid: String(task.paid) })];
    default:
      return [];
  }
}

function othersParts(state: RelicState, task: Task): Part[] {
  const other = playerAt(state, task.who);
  const foe = nameOf(state, other);
  if (task.do === 'battle.lost') return [message('relic.sequel.foeWounded', { foe })];
  if (task.do === 'duel.defend') return [message('relic.sequel.defends', { foe })];
  if (task.do === 'duel.spoils') return [message('relic.sequel.duelLost', { foe, on: task.attribute })];
  if (task.do !== 'battle.won') return [];
  if (other.role === 'character') return [message('relic.sequel.bounty', { foe })];
  const gains = victory(state, other, task).map((each) =>
    each.do === 'gain' && each.what === 'infamy' ? each.n : 0,
  );
  const n = gains.reduce((sum, each) => sum + each, 0);
  return n > 0 ? [message('relic.sequel.foeInfamy', { foe, n })] : [];
}

function lifeLostTo(state: RelicState, player: Player, effects: Effect[]): number {
  const wounds = effects.map((effect) => {
    if (effect.do !== 'lose' || effect.what !== 'life') return 0;
    return effect.n * (effect.per ? countOf(state, player, effect.per) : 1);
  });
  return wounds.reduce((sum, n) => sum + n, 0);
}

function sequelOf(state: RelicState, player: Player, tasks: readonly Task[]): Sequel {
  const parts = tasks.flatMap((task) =>
    task.who === player.id ? ownParts(state, player, task) : othersParts(state, task),
  );
  const effects = parts.filter((part) => 'do' in part);
  const notes = parts.filter((part) => 'key' in part);
  const lost = lifeLostTo(state, player, effects);
  if (lost > 0 && lost >= player.life) notes.push(message('relic.sequel.fatal', { role: player.role }));
  return { effects, notes };
}

/** What the test or battle under way would bring to the player who is asked. */
export function stakesOf(state: RelicState): QuestionView['stakes'] {
  const { contest, question } = state;
  if (!question || contest?.outcome !== null) return undefined;
  const outcome = (tasks: Task[]): Sequel => {
    const sequel = sequelOf(state, playerAt(state, question.who), tasks);
    if (tasks.some((task) => task.do === 'skipTo')) sequel.notes.push(message('relic.sequel.engagementEnds'));
    return sequel;
  };
  const [pass, fail] = [outcome(contest.pass), outcome(contest.fail)];
  if (contest.target !== null) return { pass, fail };
  const tie = outcome(contest.tie);
  return contest.sides[0]?.who === question.who ? { pass, fail, tie } : { pass: fail, fail: pass, tie };
}

function sequelOfChoice(state: RelicState, player: Player, { offer, tasks }: Choice): Sequel {
  if (offer.space && offer.kind === 'move') return meetingOn(state, player, spaceOf(state, offer.space));
  if (offer.space) return { effects: [], notes: [message('relic.sequel.unresolved')] };
  if (offer.kind === 'explore') return meetingOn(state, player, spaceUnder(state, player));
  // A shop's last task only opens it again.
  const sequel = sequelOf(state, player, offer.kind === 'buy' ? [] : tasks);
  if (offer.kind === 'cross') sequel.notes.push(message('relic.sequel.middle'));
  return sequel;
}

export function explainedOffer(state: RelicState, choice: Choice): Offer {
  const who = choice.tasks[0]?.who;
  if (who === undefined || choice.offer.kind === 'face') return choice.offer;
  const brings = sequelOfChoice(state, playerAt(state, who), choice);
  return brings.effects.length + brings.notes.length > 0 ? { ...choice.offer, brings } : choice.offer;
}
