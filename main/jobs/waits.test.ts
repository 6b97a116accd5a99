import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { NOTICEABLE_MS, Waits } from './waits.ts';

test('a short wait is never told of, and a long one is from then until its end', async () => {
  const told = [];
  const waits = new Waits((job) => told.push(job?.share ?? job));
  await waits.during('reading', async ({ onProgress }) => onProgress(0.5));
  expect(told).toEqual([]);
  await waits.during('reading', async ({ onProgress }) => {
    for (const share of [0.1, 0.2]) onProgress(share);
    await sleep(NOTICEABLE_MS + 20);
    for (const share of [0.201, 0.7]) onProgress(share);
  });
  expect(told).toEqual([0.2, 0.7, null]);
});

test('cancelling spares the work that cannot be cancelled, and closing does not', async () => {
  const waits = new Waits(() => {});
  const stopsOf = async ({ signal }) => {
    waits.cancel();
    const byCancel = signal.aborted;
    waits.close();
    return [byCancel, signal.aborted];
  };
  expect(await waits.during('checking', stopsOf, { canCancel: false })).toEqual([false, true]);
  expect(await waits.during('reading', stopsOf)).toEqual([true, true]);
});
