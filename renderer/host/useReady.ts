import { useEffect, useSyncExternalStore } from 'react';
import { host } from './host.ts';
import type { TableControls } from './useTable.ts';

/** Dialogs and menus are put straight into the body. */
function watchBody(onChange: () => void): () => void {
  const observer = new MutationObserver(onChange);
  observer.observe(document.body, { childList: true });
  return () => observer.disconnect();
}

const isCovered = (): boolean => document.querySelector('.modal, .menu') !== null;

function report(revision: number | null): void {
  // If this is lost, so is the link, and the screen reports again when that is back.
  host.request('table.ready', { revision }).catch(() => {});
}

/**
 * Lets the bots go on once this screen has `settled`, that is, has played out its snapshot.
 * They also wait while a story, a recap, any other dialog or a menu is open.
 */
export function useReady({ snapshot, pending }: TableControls, settled: boolean): void {
  const covered = useSyncExternalStore(watchBody, isCovered);
  useEffect(() => {
    if (!snapshot.botToPlay || pending || !settled) return;
    // A dialog that opens with this snapshot is there by the next task.
    const timer = setTimeout(() => report(covered || isCovered() ? null : snapshot.revision));
    return () => clearTimeout(timer);
  }, [snapshot, pending, settled, covered]);
}
