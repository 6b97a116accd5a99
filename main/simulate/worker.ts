import { parentPort, workerData } from 'node:worker_threads';
import type { Batch } from './batch.ts';
import { playTicket } from './ticket.ts';

parentPort?.on('message', (ticket: number) => {
  parentPort?.postMessage(playTicket(workerData as Batch, ticket));
});
