import { threadId } from 'node:worker_threads';
import { reject } from '../../../shared/files/bad-file.ts';
import { fileCause } from '../../../shared/files/causes.ts';
import { refuse } from '../../rpc/refusal.ts';
import { reportProgress, withProgress } from '../progress.ts';
import { handedOver, serveJobs } from '../serve-jobs.ts';

const jobs = {
  threadId: (_: null) => threadId,
  reversed: (bytes: Uint8Array) => handedOver(bytes.toReversed()),
  count(groups: number[][]) {
    let sum = 0;
    for (const group of withProgress(groups)) for (const each of withProgress(group)) sum += each;
    return sum;
  },
  spin(_: null) {
    reportProgress(0);
    for (;;);
  },
  fail(how: 'file' | 'refusal' | 'fault' | 'exit') {
    if (how === 'file') reject(fileCause('empty'));
    if (how === 'refusal') refuse('host.noSuchSave');
    if (how === 'exit') process.exit(3);
    throw new RangeError('Too far.');
  },
};
export type TestJobs = typeof jobs;

serveJobs(jobs);
