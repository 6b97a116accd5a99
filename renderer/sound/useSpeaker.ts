import { useEffect, useEffectEvent, useRef } from 'react';
import { useShell } from '../app/shell.ts';
import { useLatest } from '../host/useNotice.ts';
import type { Sound } from './sounds.ts';
import { play } from './speaker.ts';

/** In percent. The heroes' window is silent, as it shares the host's speakers. */
export function useVolumes(): { effects: number; ambience: number } {
  const { screen } = useShell();
  const settings = useLatest('settings')?.settings;
  if (screen === 'audience' || !settings?.sound) return { effects: 0, ambience: 0 };
  return { effects: settings.effectsVolume, ambience: settings.ambienceVolume };
}

export function useSpeaker(): (sound: Sound | undefined) => void {
  const { effects } = useVolumes();
  return (sound) => {
    // Opening the audio device takes long enough to hold up a frame, so the frame goes first.
    if (sound && effects > 0) requestAnimationFrame(() => setTimeout(play, 0, sound, effects));
  };
}

/** For a sound that calls the player. It waits for no frame, since a hidden tab draws none. */
export function useChime(): (sound: Sound) => void {
  const { effects } = useVolumes();
  return (sound) => effects > 0 && play(sound, effects);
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
