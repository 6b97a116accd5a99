import Sqlite from 'better-sqlite3';
import { serveJobs } from '../../jobs/serve-jobs.ts';
import { failureOf } from '../failures.ts';
import { checkSoundness } from '../soundness.ts';

/** Null if the copy is sound, or else what is wrong with it. */
function damageIn(path: string): string | null {
  const copy = new Sqlite(path, { fileMustExist: true });
  try {
    // A backup is one file, which can then be read without another appearing beside it.
    copy.pragma('journal_mode = DELETE');
    checkSoundness(copy);
    return null;
  } catch (error) {
    if (failureOf(error) !== 'damaged') throw error;
    return String(error);
  } finally {
    copy.close();
  }
}

const jobs = { damageIn };
export type BackupJobs = typeof jobs;

serveJobs(jobs);
