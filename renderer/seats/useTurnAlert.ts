import { useEffect, useEffectEvent, useRef } from 'react';
import { useWords } from '../locales/language.tsx';
import { presenceWords } from '../locales/seats.ts';
import { useChime } from '../sound/useSpeaker.ts';
import { isYours, usePresence } from './usePresence.ts';

/** Whoever has had the hand this recently, and is still looking, needs no calling. */
const ATTENTIVE_MS = 4000;

/** At a table with guests, calls this screen's player by a chime and the tab's title. It gives whether the game waits for them. */
export function useTurnAlert(awaitedRoles: readonly string[]): boolean {
  const { t } = useWords();
  const presence = usePresence();
  const isAwaited = presence !== null && awaitedRoles.some((id) => isYours(presence, id));
  const chime = useEffectEvent(useChime());
  const lastAwaitedAt = useRef(Date.now());
  const call = t(presenceWords.yourTurn);

  useEffect(() => {
    if (!isAwaited) return;
    if (!document.hasFocus() || Date.now() - lastAwaitedAt.current > ATTENTIVE_MS) chime('yourTurn');
    return () => {
      lastAwaitedAt.current = Date.now();
    };
  }, [isAwaited]);

  useEffect(() => {
    if (!isAwaited) return;
    const usual = document.title;
    document.title = `● ${call} · ${usual}`;
    return () => {
      document.title = usual;
    };
  }, [isAwaited, call]);
  return isAwaited;
}
