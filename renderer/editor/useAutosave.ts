import { useEffect, useEffectEvent, useRef, useState, useSyncExternalStore } from 'react';
import { type Draft, workOf } from '../../shared/dungeon/authoring/editor/draft.ts';
import { useShell } from '../app/shell.ts';
import { host } from '../host/host.ts';
import { listen } from '../host/notices.ts';
import { Outbox, type SaveState } from './outbox.ts';

// After a crash the app's own storage is older than its database, so there it lasts only as long as the window.
const shelf = (): Storage => (window.oubliette ? sessionStorage : localStorage);

/** It outlives the editor's page, so that work is still sent after its draft has been left. */
export const outbox = new Outbox(host, shelf);

listen((notice) => {
  if (notice.kind === 'link' && notice.state === 'up') void outbox.flush();
});
window.addEventListener('pagehide', () => outbox.shelveAll());
window.addEventListener('beforeunload', (event) => {
  outbox.shelveAll();
  // A browser asks the author. The app's window would only refuse to close.
  if (outbox.isAtRisk && !window.oubliette) event.preventDefault();
});

/** False until whatever a reload interrupted has been sent, so that no draft is opened without it. */
export function useCaughtUp(): boolean {
  const [isCaughtUp, setCaughtUp] = useState(false);
  useEffect(() => void outbox.flush().finally(() => setCaughtUp(true)), []);
  return isCaughtUp;
}

/** Sends each new draft to the host at once, and again after a lost link. The first is taken as sent. */
export function useAutosave(draft: Draft): SaveState {
  const { refuse } = useShell();
  const sent = useRef(draft);
  const send = useEffectEvent(async (): Promise<void> => {
    const reply = await outbox.post(draft);
    // A lost link has its own banner.
    if (!reply.ok && reply.refusal.key !== 'host.offline') refuse(reply.refusal);
  });
  useEffect(() => {
    if (sent.current === draft) return;
    sent.current = draft;
    void send();
  }, [draft]);
  return useSyncExternalStore(outbox.subscribe, () => outbox.stateOf(workOf(draft).id));
}
