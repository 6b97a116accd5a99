import type { Offer } from '../../shared/dungeon/view/schema.ts';
import type { Cell } from '../../shared/grid/cell.ts';
import type { Spot } from './offers/spot.ts';
import type { Marks } from './scene/offer-marks.ts';

/** What the board offers beyond the view's own offers, such as a march to any space. */
export interface BoardShortcuts {
  /** The offers at a spot, in place of those that it has. The same spot must give the very same offers. */
  offersAt(spot: Spot): Offer[];
  /** Whether a click there has picked a figure out, and so does nothing else. */
  select(spot: Spot, isAdding: boolean): boolean;
  /** More places for the keyboard's cursor to visit. */
  targets: readonly Cell[];
  /** What to paint while that offer, or none, is pointed at. */
  marksFor(offer: Offer | null, figureId: string | null): Marks;
}
