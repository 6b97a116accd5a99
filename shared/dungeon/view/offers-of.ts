import type { Command } from '../model/commands.ts';
import type { DungeonView, Offer } from './schema.ts';

export type OfferSource = (types: readonly Command['type'][] | null) => Offer[];

const sources = new WeakMap<DungeonView, OfferSource>();

export function withOfferSource(view: DungeonView, source: OfferSource): DungeonView {
  sources.set(view, source);
  return view;
}

/** Those of a view's offers that are of these types. For a view from `glance`, no others are worked out. */
export function offersOf(view: DungeonView, ...types: Command['type'][]): Offer[] {
  return sources.get(view)?.(types) ?? view.offers.filter(({ command }) => types.includes(command.type));
}
