import { useEffect, useState } from 'react';
import type { RequestOf } from '../../shared/protocol.ts';
import type { PlaytestProgress } from '../../shared/routes/playtest.ts';
import { useShell } from '../app/shell.ts';
import { host } from '../host/host.ts';

const POLL_MILLISECONDS = 250;

export type PlaytestRequest = RequestOf<'playtest.start'>;

export interface Playtest {
  /** The latest run, and what it was asked to play. */
  run: { request: PlaytestRequest; progress: PlaytestProgress } | null;
  start(request: PlaytestRequest): void;
  cancel(): void;
}

export function usePlaytest(): Playtest {
  const { ask } = useShell();
  const [run, setRun] = useState<Playtest['run']>(null);
  const runningId = run?.progress.status === 'running' ? run.progress.id : null;

  useEffect(() => {
    if (runningId === null) return;
    let isOver = false;
    const timer = setInterval(async () => {
      const reply = await host.request('playtest.progress', { id: runningId });
      if (isOver) return;
      setRun(
        (last) =>
          last && { ...last, progress: reply.ok ? reply.value : { ...last.progress, status: 'failed' } },
      );
    }, POLL_MILLISECONDS);
    return () => {
      isOver = true;
      clearInterval(timer);
      // Nobody is left to see the result, unless it is in already, and then this does nothing.
      void host.request('playtest.cancel', { id: runningId });
    };
  }, [runningId]);

  return {
    run,
    async start(request) {
      const progress = await ask('playtest.start', request);
      if (progress) setRun({ request, progress });
    },
    async cancel() {
      const progress = runningId === null ? null : await ask('playtest.cancel', { id: runningId });
      if (progress) setRun((last) => last && { ...last, progress });
    },
  };
}
