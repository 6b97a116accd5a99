import { parentPort, workerData } from 'node:worker_threads';
import { type Batch, playTicket } from './batch.ts';

parentPort?.on('message', (ticket: number) => {
  parentPort?.postMessage(playTicket(workerData as Batch, ticket));
});
