import type { ReactNode } from 'react';
import { host } from '../host/host.ts';
import { useLatest } from '../host/useNotice.ts';
import { appWords, jobWords } from '../locales/app.ts';
import { useWords } from '../locales/language.tsx';
import { Button } from './Button.tsx';

/** The long work that this window is waiting for, if any. The host speaks of it only once it is long enough to notice. */
export function JobProgress({ className = '' }: { className?: string }): ReactNode {
  const { t } = useWords();
  const job = useLatest('job')?.job;
  if (!job) return null;
  const label = t(jobWords[job.kind]);
  return (
    <div className={`job ${className}`} data-job={job.kind}>
      <p role="status">{label}</p>
      {job.canCancel && (
        <Button data-stop-job onClick={() => host.request('jobs.cancel', {})}>
          {t(appWords.stopJob)}
        </Button>
      )}
      <progress value={job.share ?? undefined} aria-label={label} />
    </div>
  );
}
