import { cardOf } from '../content/lookup.ts';
import type { Card } from '../content/schema.ts';
import { discard, pullOut } from '../rules/decks.ts';
import { addAsset, removeAsset } from '../rules/hand.ts';
import { removeOne } from '../rules/players.ts';
import type { Player } from '../state.ts';
import type { Step } from '../step.ts';
import type { RuledCount } from './rulings.ts';

/** The name by which a referee takes a card that is hidden: the latest in hand, or a face-down Corruption card. */
const isHiddenKind = (id: string): boolean => id === 'hidden:power' || id === 'hidden:corruption';

export function setCount(player: Player, what: RuledCount, value: number): void {
  if (what === 'completed')
    player.completed = Array.from({ length: value }, (_, at) => player.completed[at] ?? null);
  else if (what === 'strength' || what === 'willpower' || what === 'cunning') player.attributes[what] = value;
  else player[what] = value;
}

/** The card is only handed over: nothing that it does on being drawn happens. */
export function giveCard(step: Step, player: Player, card: Card): void {
  const { id, type, name } = card;
  pullOut(step.state, card);
  if (type === 'power') player.hand.push(id);
  else if (type === 'asset') addAsset(player, card);
  else if (type === 'corruption') player.corruption.push({ card: id, active: true });
  else if (type === 'champion') player.champions.push(id);
  else if (type === 'mission') {
    if (player.mission) takeCard(step, player, player.mission.card);
    player.mission = { card: id, progress: 0 };
  } else player.trophies.push(id);
  if (type === 'power') step.tell(player, 'relic.ruling.giveHidden');
  else step.tell(player, 'relic.ruling.give', { card: name });
}

function takeHidden(step: Step, player: Player, kind: string): boolean {
  const faceDown = player.corruption.findLastIndex(({ active }) => !active);
  if (kind === 'hidden:corruption' && faceDown < 0) return false;
  const card = kind === 'hidden:power' ? player.hand.pop() : player.corruption.splice(faceDown, 1)[0]?.card;
  if (!card) return false;
  discard(step.state, [card]);
  step.tell(player, 'relic.ruling.takeHidden');
  return true;
}

/** False if the player does not hold it face up. A hand cannot be probed by name. */
export function takeCard(step: Step, player: Player, id: string): boolean {
  if (isHiddenKind(id)) return takeHidden(step, player, id);
  const corruption = player.corruption.find(({ card, active }) => active && card === id);
  if (corruption) removeOne(player.corruption, corruption);
  else if (player.assets.some(({ card }) => card === id)) removeAsset(player, id);
  else if (player.trophies.includes(id)) removeOne(player.trophies, id);
  else if (player.champions.includes(id)) removeOne(player.champions, id);
  else if (player.mission?.card === id) player.mission = null;
  else return false;
  discard(step.state, [id]);
  step.tell(player, 'relic.ruling.take', { card: cardOf(step.state, id).name });
  return true;
}
