import { useEffect, useRef, useState } from 'react';
import type { Draft } from '../../shared/editor/draft.ts';
import { useShell } from '../app/shell.ts';

export type SaveState = 'saved' | 'saving' | 'failed';

/** Sends each new draft to the host at once, so that there is never anything to lose. The first is taken as saved. */
export function useAutosave(draft: Draft): SaveState {
  const { ask } = useShell();
  const sent = useRef(draft);
  const [answered, setAnswered] = useState({ draft, isSaved: true });
  useEffect(() => {
    if (sent.current === draft) return;
    sent.current = draft;
    void ask('editor.save', draft).then((reply) => setAnswered({ draft, isSaved: reply !== null }));
  }, [ask, draft]);
  if (!answered.isSaved) return 'failed';
  return answered.draft === draft ? 'saved' : 'saving';
}
