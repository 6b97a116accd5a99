import { JobThread } from '../../jobs/job-thread.ts';
import type { FileJobs } from './files-worker.ts';

/** Reads, checks and writes the dungeon game's files. Most sittings need none of that, and never load it. */
export const filesThread = new JobThread<FileJobs>(() => import('./files-worker.ts?program'));
