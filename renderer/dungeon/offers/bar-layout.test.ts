import { expect, test } from 'vitest';
import type { Command } from '../../../shared/dungeon/model/commands.ts';
import { ORDERS } from '../../../shared/dungeon/model/vocabulary.ts';
import type { Offer } from '../../../shared/dungeon/view/schema.ts';
import { isGroup, layOutBar, MAX_SLOTS } from './bar-layout.ts';

const offer = (command: Command, cells?: number[]): Offer => ({
  label: { key: command.type },
  command,
  cells,
});

function reachable(offers: Offer[]): Offer[] {
  const { slots, ending } = layOutBar(offers);
  return [...slots.flatMap((slot) => (isGroup(slot) ? slot.offers : slot)), ...(ending ? [ending] : [])];
}

test('orders share one menu, and the end of the turn has its own place', () => {
  const orders = ORDERS.map((order) => offer({ type: 'order', order }));
  const endTurn = offer({ type: 'endTurn' });
  const { slots, ending } = layOutBar([endTurn, ...orders]);
  expect(slots).toMatchObject([{ name: 'order', offers: orders }]);
  expect(ending).toBe(endTurn);
});

test('what stands on the board is left to the board', () => {
  expect(reachable([offer({ type: 'chest' }, [7])])).toEqual([]);
});

test('however many offers there are, the bar stays short and loses none', () => {
  for (let count = 0; count < 20; count++) {
    const offers = Array.from({ length: count }, (_, door) => offer({ type: 'door', door, open: true }));
    expect(layOutBar(offers).slots.length).toBeLessThanOrEqual(MAX_SLOTS);
    expect(reachable(offers)).toEqual(offers);
  }
});
