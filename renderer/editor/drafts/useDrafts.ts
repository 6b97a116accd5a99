import { useCallback, useEffect, useState } from 'react';
import type { DraftCard } from '../../../shared/routes/editor.ts';
import { useShell } from '../../app/shell.ts';

/** The drafts, null until they have arrived, and the function that reads them again. */
export function useDrafts(): [DraftCard[] | null, () => Promise<void>] {
  const { ask } = useShell();
  const [drafts, setDrafts] = useState<DraftCard[] | null>(null);
  const read = useCallback(async (): Promise<void> => setDrafts(await ask('editor.list', {})), [ask]);
  useEffect(() => void read(), [read]);
  return [drafts, read];
}
