import { expect, test } from 'vitest';
import type { DungeonView, Offer } from '../../../shared/dungeon/view/schema.ts';
import { cellCentre, centreOf } from '../geometry.ts';
import { playedSteps } from '../testing/played-steps.ts';
import { offerBox, spotAt } from './spot.ts';

function isClickable(offer: Offer, view: DungeonView): boolean {
  const middle = centreOf(offerBox(offer, view));
  // The middle of a large base is on a grid line, and a click may land on either side of it.
  return [-0.02, 0.02].every((slip) => {
    const point = { x: middle.x + slip, y: middle.y + slip };
    return spotAt(view, { point, byKeyboard: false }).offers.includes(offer);
  });
}

function isUnderCursor(offer: Offer, view: DungeonView): boolean {
  const point = cellCentre(Math.min(...(offer.cells ?? [])));
  return spotAt(view, { point, byKeyboard: true }).offers.includes(offer);
}

test('every offer on the board can be reached by the mouse and by the keyboard', () => {
  const met = new Set<string>();
  for (const { after: view } of [...playedSteps(1, 300), ...playedSteps(2, 300)]) {
    const placed = view.offers.filter(({ cells }) => cells?.length);
    for (const { command, cells = [] } of placed)
      met.add(cells.length > 1 ? `large ${command.type}` : command.type);
    expect(placed.filter((offer) => !isClickable(offer, view))).toEqual([]);
    expect(placed.filter((offer) => !isUnderCursor(offer, view))).toEqual([]);
  }
  expect([...met]).toEqual(
    expect.arrayContaining(['move', 'large move', 'attack', 'large attack', 'large door']),
  );
});
