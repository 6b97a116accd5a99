import { useEffect, useEffectEvent, useRef } from 'react';
import { useShell } from '../app/shell.ts';
import { latest } from '../host/notices.ts';
import type { Sound } from './sounds.ts';
import { play } from './speaker.ts';

/** Only the host's screen is heard, as the others are in the same room. */
export function useSpeaker(): (sound: Sound | undefined) => void {
  const { screen } = useShell();
  return (sound) => {
    // Opening the audio device takes long enough to hold up a frame, so the frame goes first.
    if (sound && screen === 'host' && latest('settings')?.settings.sound)
      requestAnimationFrame(() => setTimeout(play, 0, sound));
  };
}

/** Marks the end of a game once the board has settled, unless it was already over when it was opened. */
export function useFinale(finale: Sound | null, settled: boolean): void {
  const speak = useEffectEvent(useSpeaker());
  const isDue = useRef(false);
  useEffect(() => {
    if (finale && !settled) return;
    if (finale && isDue.current) speak(finale);
    isDue.current = finale === null;
  }, [finale, settled]);
}
