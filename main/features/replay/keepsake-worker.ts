import type { Language } from '../../../shared/core/text.ts';
import { GAMES } from '../../games.ts';
import { reportProgress } from '../../jobs/progress.ts';
import { handedOver, serveJobs } from '../../jobs/serve-jobs.ts';
import { refuse } from '../../rpc/refusal.ts';
import type { Transcript } from '../../store/transcripts.ts';
import { keepsakeOf } from './keepsake.ts';
import { Recording } from './recording.ts';

interface Order {
  transcript: Transcript;
  format: 'html' | 'png';
  language: Language;
}

const jobs = {
  async keepsake({ transcript, format, language }: Order) {
    const recording = Recording.of(GAMES, transcript) ?? refuse('host.newerSave');
    reportProgress(1 / 3);
    return handedOver(await keepsakeOf(recording, format, language));
  },
};
export type KeepsakeJobs = typeof jobs;

serveJobs(jobs);
