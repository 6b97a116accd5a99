import { useCallback, useEffect, useRef, useState, useSyncExternalStore } from 'react';
import type { TableSnapshot } from '../../shared/protocol.ts';
import { useShell } from '../app/shell.ts';
import { host } from '../host/host.ts';
import { keep, recall, tablePath } from '../host/keys.ts';
import { useLatest } from '../host/useNotice.ts';
import { type Bookmark, bookmarkOf, bookmarkSchema, stepsAfter } from './bookmark.ts';

type Log = TableSnapshot['log'];

const storedAs = (): string => `oubliette.bookmark${tablePath()}`;
/** A glance at another tab is no absence. */
const GLANCE_MS = 60_000;
const MOST_STEPS = 400;
/** What is told if the last step seen has been undone. */
const LATEST_STEPS = 12;

function storedBookmark(): Bookmark | undefined {
  try {
    return bookmarkSchema.parse(JSON.parse(recall(storedAs()) ?? ''));
  } catch {
    return undefined;
  }
}

async function stepsMissed(bookmark: Bookmark, snapshot: TableSnapshot): Promise<Log> {
  const isSameGame = bookmark.saveId === snapshot.saveId;
  let { log } = snapshot;
  for (;;) {
    const missed = isSameGame ? stepsAfter(bookmark, log) : null;
    if (missed) return missed;
    const before = log[0]?.step ?? 0;
    if (before <= 0 || log.length >= MOST_STEPS) break;
    const earlier = await host.request('table.log', { before });
    if (!earlier.ok || earlier.value.length === 0) break;
    log = [...earlier.value, ...log];
  }
  const mayBeEarlier = (log[0]?.step ?? 0) > bookmark.step;
  return isSameGame && !mayBeEarlier ? log.slice(-LATEST_STEPS) : log;
}

function watchVisibility(onChange: () => void): () => void {
  document.addEventListener('visibilitychange', onChange);
  return () => document.removeEventListener('visibilitychange', onChange);
}

/** What was played while this guest's tab was closed, cut off or long hidden, and the function that puts it away. */
export function useMissed(snapshot: TableSnapshot): [Log | null, () => void] {
  const isGuest = useShell().screen === 'guest';
  const isLinked = useLatest('link')?.state === 'up';
  const isHidden = useSyncExternalStore(watchVisibility, () => document.hidden);
  const [missed, setMissed] = useState<Log | null>(null);
  const absence = useRef({
    isDue: snapshot.cause !== 'created',
    hiddenAt: null as number | null,
    stale: null as TableSnapshot | null,
  }).current;

  useEffect(() => {
    if (!isGuest) return;
    if (!isLinked) Object.assign(absence, { isDue: true, stale: snapshot });
    if (isHidden) absence.hiddenAt ??= Date.now();
    // The link comes back a moment before the game does.
    if (isHidden || absence.stale === snapshot) return;

    const isBack = absence.isDue || Date.now() - (absence.hiddenAt ?? Date.now()) > GLANCE_MS;
    const bookmark = isBack ? storedBookmark() : undefined;
    Object.assign(absence, { isDue: false, hiddenAt: null });
    keep(storedAs(), JSON.stringify(bookmarkOf(snapshot)));
    if (!bookmark) return;
    void stepsMissed(bookmark, snapshot).then((log) => log.length > 0 && setMissed(log));
  }, [isGuest, isLinked, isHidden, snapshot, absence]);

  return [missed, useCallback(() => setMissed(null), [])];
}
