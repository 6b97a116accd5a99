import { useEffect, useRef, useState } from 'react';
import { LONGEST_PATH, type Pointer } from '../../shared/routes/presence.ts';
import { host } from '../host/host.ts';
import { useNotice } from '../host/useNotice.ts';

/** Well within what the host allows. */
const INTERVAL_MS = 100;
/** A pointer whose player has gone is never taken back. */
const LINGER_MS = 10_000;

export type Pointed = Pick<Pointer, 'place' | 'path'>;
export const NOWHERE: Pointed = { place: null, path: [] };

/** Gives the function that shows the others where this player points. It does nothing unless `isShown`. */
export function useSharePointer(seat: string, isShown: boolean): (pointed: Pointed) => void {
  const state = useRef({ last: '', sentAt: 0, timer: 0 }).current;
  // What was waiting to be sent was seen from another seat.
  useEffect(() => () => clearTimeout(state.timer), [state, seat, isShown]);
  return ({ place, path }) => {
    const request = { seat, place, path: path.slice(-LONGEST_PATH) };
    if (!isShown || JSON.stringify(request) === state.last) return;
    state.last = JSON.stringify(request);
    clearTimeout(state.timer);
    state.timer = window.setTimeout(
      () => {
        state.sentAt = Date.now();
        host.request('table.point', request).catch(() => {});
      },
      Math.max(0, state.sentAt + INTERVAL_MS - Date.now()),
    );
  };
}

/** Where the other players point. Each lasts only as long as the `view` on which it came. */
export function usePointers(view: unknown): Pointer[] {
  const [heard, setHeard] = useState<{ view: unknown; pointers: Pointer[] } | null>(null);
  useNotice((notice) => {
    if (notice.kind !== 'pointer') return;
    const { pointer } = notice;
    setHeard((last) => {
      const others =
        last && last.view === view ? last.pointers.filter(({ name }) => name !== pointer.name) : [];
      return { view, pointers: pointer.place === null ? others : [...others, pointer] };
    });
  });
  useEffect(() => {
    if (!heard) return;
    const timer = setTimeout(() => setHeard(null), LINGER_MS);
    return () => clearTimeout(timer);
  }, [heard]);
  return heard && heard.view === view ? heard.pointers : [];
}
