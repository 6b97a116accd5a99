import { setTimeout as sleep } from 'node:timers/promises';
import { threadId } from 'node:worker_threads';
import { expect, test } from 'vitest';
import { BadFile } from '../../shared/files/bad-file.ts';
import { Refusal } from '../rpc/refusal.ts';
import { JobThread } from './job-thread.ts';
import type { TestJobs } from './testing/worker.ts';

const newThread = (idleMs = 1000) =>
  new JobThread<TestJobs>(() => import('./testing/worker.ts?program'), idleMs);

test('jobs share one other thread, which ends once it has been idle', async () => {
  const thread = newThread(0);
  const [first, second] = await Promise.all([thread.run('threadId', null), thread.run('threadId', null)]);
  expect([first === threadId, second]).toEqual([false, first]);
  await sleep(10);
  expect(await thread.run('threadId', null)).not.toBe(first);
  expect(await thread.run('reversed', Uint8Array.of(1, 2, 3))).toEqual(Uint8Array.of(3, 2, 1));
});

test('nested loops report their part of the whole', async () => {
  const shares = new Set();
  const sum = await newThread().run('count', [[1, 2], [3]], { onProgress: (share) => shares.add(share) });
  expect([sum, [...shares]]).toEqual([6, [0.25, 0.5, 1]]);
});

test('a job that never yields is cancelled, as is one that waits behind it, and the next still runs', async () => {
  const thread = newThread();
  const stop = new AbortController();
  const running = { signal: stop.signal, onProgress: () => stop.abort('enough') };
  const jobs = [
    thread.run('spin', null, running),
    thread.run('spin', null, running),
    thread.run('count', [[4]]),
  ];
  expect(await Promise.allSettled(jobs)).toEqual([
    { status: 'rejected', reason: 'enough' },
    { status: 'rejected', reason: 'enough' },
    { status: 'fulfilled', value: 4 },
  ]);
});

test('a bad file, a refusal and a fault arrive as they were thrown, and a dead thread is replaced', async () => {
  const thread = newThread();
  const errorOf = (how) => thread.run('fail', how).catch((error) => error);
  expect(await errorOf('file')).toSatisfy((error) => error instanceof BadFile && error.problems.length === 1);
  expect(await errorOf('refusal')).toEqual(new Refusal({ key: 'host.noSuchSave' }));
  expect((await errorOf('fault')).stack).toContain('RangeError: Too far.');
  expect((await errorOf('exit')).message).toContain('code 3');
  expect(await thread.run('count', [[5]])).toBe(5);
});
