import { FIGURES } from '../content/figures.ts';
import type { Card } from '../content/schema.ts';
import type { Gain, Ranked } from '../content/vocabulary.ts';
import { sourceOf } from '../source.ts';
import type { Player } from '../state.ts';
import type { Step } from '../step.ts';
import type { TaskOf } from '../tasks.ts';
import { discard, draw, drawSeveral, lay } from './decks.ts';
import { corrupt } from './defeat.ts';
import { endGame } from './ending.ts';
import { addAsset } from './hand.ts';
import { attributeNamed, ownSheet, spaceUnder } from './players.ts';
import { report } from './report.ts';
import { trigger } from './traits.ts';

/** An attribute stays between its starting value and 12 (R1.6). */
export function changeAttribute(step: Step, player: Player, ranked: Ranked, n: number): void {
  const attribute = attributeNamed(player, ranked);
  const before = player.attributes[attribute];
  const floor = ownSheet(step.state, player).attributes[attribute];
  player.attributes[attribute] = Math.max(floor, Math.min(FIGURES.trackLimit, before + n));
  report(step, player, attribute, player.attributes[attribute] - before);
}

export function takeAsset(step: Step, player: Player, card: Card): void {
  addAsset(player, card);
  step.tell(player, 'relic.log.takes', { card: card.name });
}

function gainLevel(step: Step, player: Player): void {
  const rewards = ownSheet(step.state, player).track[player.level];
  if (!rewards) {
    step.queue(player.id, [{ do: 'gain', what: player.role === 'nemesis' ? 'infamy' : 'completed', n: 1 }]);
    return;
  }
  player.level++;
  const cue = { kind: 'change', who: player.id, what: 'level', n: 1 } as const;
  step.tell(player, 'relic.log.level', { n: player.level }, cue);
  step.queue(player.id, rewards, sourceOf('sheet', player.sheet));
  trigger(step, player, 'levelUp');
}

function gainCorruption(step: Step, player: Player): void {
  const card = draw(step, 'corruption');
  if (!card) return;
  const count = player.corruption.length + 1;
  const active = card.value <= count;
  player.corruption.push({ card: card.id, active });
  const params = { card: card.name, n: card.value, count, active: String(active) };
  step.tell(player, 'relic.log.corruption', params, {
    kind: 'change',
    who: player.id,
    what: 'corruption',
    n: 1,
  });
  if (active) step.state.shown = [card.id];
  if (count >= FIGURES.corruptionLimit) corrupt(step, player);
  else if (active) step.queue(player.id, card.effects, card.id);
}

function gainFrom(step: Step, player: Player, deck: string): void {
  const card = draw(step, deck);
  if (!card) return;
  step.state.shown = [card.id];
  takeAsset(step, player, card);
}

/** Each of these is carried through before the next is gained. */
const ONE_AT_A_TIME: Partial<Record<Gain, (step: Step, player: Player) => void>> = {
  level: gainLevel,
  corruption: gainCorruption,
  nemesisCard: drawNemesisCard,
  relic: (step, player) => gainFrom(step, player, 'relic'),
  wargear: (step, player) => gainFrom(step, player, 'wargear'),
};

/** Adds to a plain count, and returns how much was really added. */
function add(step: Step, player: Player, what: Gain, n: number): number {
  let added = n;
  if (what === 'life') {
    added = Math.min(n, FIGURES.trackLimit - player.life);
    player.life += added;
  } else if (what === 'infamy') {
    added = Math.min(n, FIGURES.winningInfamy - player.infamy);
    player.infamy += added;
  } else if (what === 'power') {
    const cards = drawSeveral(step, 'power', n);
    added = cards.length;
    player.hand.push(...cards.map(({ id }) => id));
  } else if (what === 'completed') player.completed.push(...Array.from({ length: n }, () => null));
  else if (what === 'seal') player.seals += n;
  else player.influence += n;
  return added;
}

export const isRanked = (what: string): what is Ranked =>
  what === 'strength' || what === 'willpower' || what === 'cunning' || what === 'best' || what === 'worst';

export function gain(step: Step, task: TaskOf<'gain'>): void {
  const { who, what, n } = task;
  const player = step.player(who);
  const gainOne = ONE_AT_A_TIME[what];
  if (gainOne) {
    gainOne(step, player);
    if (n > 1 && player.space) step.queueTasks([{ ...task, n: n - 1 }]);
  } else if (isRanked(what)) {
    changeAttribute(step, player, what, n);
  } else {
    report(step, player, what, add(step, player, what, n));
    if (player.infamy >= FIGURES.winningInfamy) endGame(step, player, 'relic.result.infamy');
  }
}

/** R10.7. */
export function drawNemesisCard(step: Step, player: Player): void {
  const { state } = step;
  const card = draw(step, player.sheet ?? '');
  if (!card) return;
  if (card.type === 'power') {
    player.hand.push(card.id);
    step.tell(player, 'relic.log.might');
    return;
  }
  state.shown = [card.id];
  if (card.type === 'asset') {
    takeAsset(step, player, card);
    return;
  }
  const space = spaceUnder(state, player).id;
  if (card.type === 'event') discard(state, [card.id]);
  else lay(state, space, card.id);
  step.tell(player, 'relic.log.unleashes', { card: card.name }, { kind: 'deal', space });
  step.queue(player.id, card.effects, card.id);
}
