import { expect, test } from 'vitest';
import { Log } from '../session/log.ts';

/** A history of so many steps that the seat is told of, with a secret one after each `secretEvery` of them. */
function historyOf(told, secretEvery = Infinity) {
  const events = Array.from({ length: told }, (_, index) => [
    [{ key: `told.${index}` }],
    ...((index + 1) % secretEvery === 0 ? [[{ key: 'secret' }]] : []),
  ]).flat();
  const counter = { read: 0 };
  const steps = {
    facts: (step) => ({ events: events[step] }),
    eventsBetween(first, last) {
      counter.read += last - first + 1;
      return events.slice(first, last + 1);
    },
  };
  const game = { eventsFor: (all) => all.filter(({ key }) => key !== 'secret') };
  return { log: new Log(game, { steps, notes: { after: () => [] } }), position: events.length - 1, counter };
}

function readWhole({ log, position }) {
  const entries = log.page('heroes', position);
  while (entries[0].step > 0) entries.unshift(...log.page('heroes', position, entries[0].step));
  return entries;
}

test.each([1, 60, 1000, 1001, 2345])(
  'a log of %i entries pages back to its start, and hints at no secret',
  (told) => {
    const entries = readWhole(historyOf(told, 3));
    expect(entries.map(({ events }) => events[0].key)).toEqual(
      Array.from({ length: told }, (_, index) => `told.${index}`),
    );
    expect(entries).toEqual(readWhole(historyOf(told)));
  },
);

test('a long log opens without being read to its start, and follows an undo however far it goes', () => {
  const { log, position, counter } = historyOf(10_000);
  const page = log.page('heroes', position);
  expect(counter.read).toBeLessThan(2000);
  log.forgetFrom(position - 1);
  expect(log.page('heroes', position - 1).at(-1)).toEqual(page.at(-2));
  log.forgetFrom(2);
  expect(log.page('heroes', 2).map(({ step }) => step)).toEqual([0, 1, 2]);
});
