import { useCallback, useEffect, useState } from 'react';
import type { DraftCard } from '../../../shared/routes/editor.ts';
import { useShell } from '../../app/shell.ts';
import { useLatest } from '../../host/useNotice.ts';

/** The drafts, null until they have arrived, and the function that reads them again. */
export function useDrafts(): [DraftCard[] | null, () => Promise<void>] {
  const { ask } = useShell();
  const [drafts, setDrafts] = useState<DraftCard[] | null>(null);
  const read = useCallback(async (): Promise<void> => setDrafts(await ask('editor.list', {})), [ask]);
  const isLinked = (useLatest('link')?.state ?? 'up') === 'up';
  useEffect(() => {
    if (isLinked) void read();
  }, [read, isLinked]);
  return [drafts, read];
}
