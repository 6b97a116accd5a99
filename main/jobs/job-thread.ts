import { Worker } from 'node:worker_threads';
import { errorFrom, type JobOrder, type JobReport, type Jobs } from './messages.ts';

/** Long enough for the next correction of a map or the next export, after which the memory is given back. */
const IDLE_MS = 60_000;

/** A worker that is started from text would look for the libraries that are not bundled in the current folder. */
const FIND_MODULES = `globalThis.require = require('node:module').createRequire(require('node:worker_threads').workerData.from);`;

export interface Running {
  /** Stops the job at once, wherever it is. The job then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** From 0 to 1. */
  onProgress?(share: number): void;
}

/**
 * Runs the jobs of one worker file on another thread, one at a time and in order. The thread starts with its first
 * job. It ends when a job is cancelled or none has come for a while, so what it remembers is only ever a cache.
 */
export class JobThread<Served extends Jobs> {
  private worker: Worker | undefined;
  private lastJob: Promise<unknown> = Promise.resolve();
  private idleTimer: NodeJS.Timeout | undefined;

  /** `program` is `() => import('./worker.ts?program')`, for a file that calls `serveJobs`. */
  constructor(
    private readonly program: () => Promise<{ default: string }>,
    private readonly idleMs = IDLE_MS,
  ) {}

  run<Name extends keyof Served & string>(
    name: Name,
    input: Parameters<Served[Name]>[0],
    running: Running = {},
  ): Promise<Awaited<ReturnType<Served[Name]>>> {
    const job = this.lastJob.then(() => this.runNow({ name, input }, running));
    this.lastJob = job.catch(() => {});
    return job as Promise<Awaited<ReturnType<Served[Name]>>>;
  }

  private async runNow(order: JobOrder, running: Running): Promise<unknown> {
    running.signal?.throwIfAborted();
    clearTimeout(this.idleTimer);
    const worker = this.worker ?? (await this.start());
    worker.ref();
    try {
      return await this.resultOf(order, worker, running);
    } finally {
      // An idle thread must not keep a finished program alive.
      worker.unref();
      this.idleTimer = setTimeout(() => this.end(worker), this.idleMs).unref();
    }
  }

  private resultOf(order: JobOrder, worker: Worker, { signal, onProgress }: Running): Promise<unknown> {
    let stopListening = (): void => {};
    return new Promise((resolve, reject) => {
      function hear(report: JobReport): void {
        if ('share' in report) onProgress?.(report.share);
        else if ('result' in report) resolve(report.result);
        else reject(errorFrom(report.failure));
      }
      const onExit = (code: number): void => reject(new Error(`A job's thread ended with code ${code}.`));
      const cancel = (): void => {
        this.end(worker);
        reject(signal?.reason);
      };
      stopListening = () => {
        worker.off('message', hear).off('error', reject).off('exit', onExit);
        signal?.removeEventListener('abort', cancel);
      };
      signal?.throwIfAborted();
      signal?.addEventListener('abort', cancel);
      worker.on('message', hear).on('error', reject).on('exit', onExit).postMessage(order);
    }).finally(() => stopListening());
  }

  private async start(): Promise<Worker> {
    const { default: source } = await this.program();
    const worker = new Worker(FIND_MODULES + source, { eval: true, workerData: { from: import.meta.url } });
    // As when it runs out of memory. The next job gets a new thread.
    worker.on('error', () => this.end(worker)).on('exit', () => this.end(worker));
    this.worker = worker;
    return worker;
  }

  private end(worker: Worker): void {
    if (this.worker === worker) this.worker = undefined;
    void worker.terminate();
  }
}
