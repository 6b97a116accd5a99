import { useEffect, useEffectEvent } from 'react';
import { chordOf } from './keyboard.ts';

/** Hears every key of the window. With `capture`, a dialog that Escape is about to close is still there to be seen. */
export function useKeyDown(
  hear: (chord: string, event: KeyboardEvent) => void,
  { capture = false } = {},
): void {
  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    // A browser that fills in a form sends this event with no key.
    if (event.key) hear(chordOf(event), event);
  });
  useEffect(() => {
    const listening = new AbortController();
    window.addEventListener('keydown', (event) => onKey(event), { capture, signal: listening.signal });
    return () => listening.abort();
  }, [capture]);
}
