import { parentPort } from 'node:worker_threads';
import { failureFrom, type JobOrder, type JobReport, type Jobs } from './messages.ts';
import { listenToProgress } from './progress.ts';

const movable: ArrayBuffer[] = [];

/** For a large file in a job's result. It is copied on this thread, and costs the host's nothing to receive. */
export function handedOver(bytes: Uint8Array): Uint8Array<ArrayBuffer> {
  const copy = new Uint8Array(bytes);
  movable.push(copy.buffer);
  return copy;
}

/** The last line of a worker's file. A `JobThread` then runs those jobs by name. */
export function serveJobs(jobs: Jobs): void {
  const report = (message: JobReport, moved?: ArrayBuffer[]): void => parentPort?.postMessage(message, moved);
  listenToProgress((share) => report({ share }));
  parentPort?.on('message', async ({ name, input }: JobOrder) => {
    try {
      report({ result: await jobs[name]?.(input as never) }, movable);
    } catch (error) {
      report({ failure: failureFrom(error) });
    }
    movable.length = 0;
  });
}
