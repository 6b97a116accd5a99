import { cardOf } from '../content/lookup.ts';
import type { Card } from '../content/schema.ts';
import type { Asset, Player, RelicState } from '../state.ts';
import type { Step } from '../step.ts';
import { discard } from './decks.ts';
import { removeOne } from './players.ts';
import { isForbidden } from './traits.ts';

const isReady = ({ charges, spent }: Asset): boolean => charges > 0 && !spent;

/** The cards in hand, and the charged ones that have spent nothing this turn (R5.8). */
export const readyCards = (state: RelicState, { hand, assets }: Player): Card[] =>
  [...assets.filter(isReady).map(({ card }) => card), ...hand].map((id) => cardOf(state, id));

/** This rests on public facts alone, so a pause for it gives no card away. */
export const mayReplaceDice = (state: RelicState, player: Player): boolean =>
  player.hand.length > 0 && !isForbidden(state, player, 'substitute');

export function addAsset(player: Player, { id, charges }: Card): void {
  player.assets.push({ card: id, charges, spent: false });
}

/** Of two copies, the one with fewer charges goes. */
export function removeAsset(player: Player, card: string): Asset {
  const [asset] = player.assets.filter((each) => each.card === card).sort((a, b) => a.charges - b.charges);
  if (!asset) throw new Error(`"${card}" is not among the player's assets`);
  removeOne(player.assets, asset);
  return asset;
}

/** Discards a card from the hand, or takes a charge off an asset. */
export function spendCard(step: Step, player: Player, card: string): void {
  const asset = player.assets.find((each) => each.card === card && isReady(each));
  if (asset) {
    asset.spent = true;
    if (--asset.charges > 0) return;
    removeOne(player.assets, asset);
    step.tell(player, 'relic.log.usedUp', { card: cardOf(step.state, card).name });
  } else {
    removeOne(player.hand, card);
    step.reveal();
  }
  discard(step.state, [card]);
}
