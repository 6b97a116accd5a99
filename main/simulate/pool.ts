import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { type Batch, type RecordOf, sizeOf, type Trial } from './batch.ts';

export interface Running {
  threads?: number;
  onProgress?: (played: number, total: number) => void;
  /** Stops the run at once. It then gives the games that were over. */
  signal?: AbortSignal;
}

/** Plays a batch on worker threads. Gives each trial's records in order, whatever the number of threads. */
export async function playBatch<Kind extends Trial>(
  batch: Batch<Kind>,
  { threads = availableParallelism(), onProgress, signal }: Running = {},
): Promise<RecordOf[Kind['game']][][]> {
  const { default: source } = await import('./worker.ts?program');
  const total = sizeOf(batch);
  const records = new Map<number, RecordOf[Kind['game']]>();
  let next = 0;

  async function keepBusy(worker: Worker): Promise<void> {
    while (next < total) {
      const ticket = next++;
      worker.postMessage(ticket);
      const [record] = await once(worker, 'message', { signal });
      records.set(ticket, record);
      onProgress?.(records.size, total);
    }
  }

  const workers = Array.from(
    { length: Math.min(threads, total) },
    () => new Worker(source, { eval: true, workerData: batch }),
  );
  try {
    await Promise.all(workers.map(keepBusy));
  } catch (error) {
    if (!signal?.aborted) throw error;
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  const inOrder = [...records].sort(([a], [b]) => a - b);
  return batch.trials.map((_trial, index) =>
    inOrder.filter(([ticket]) => ticket % batch.trials.length === index).map(([, record]) => record),
  );
}
