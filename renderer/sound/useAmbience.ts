import { useEffect, useState } from 'react';
import type { Theme } from '../../shared/dungeon/model/scenario/vocabulary.ts';
import { ambienceOf, LOOP_S } from './ambiences.ts';
import { playLoop } from './speaker.ts';
import { renderLoop } from './synth.ts';
import { useVolumes } from './useSpeaker.ts';

/** A table that has been left alone for this long falls silent, until its next step. */
const LEFT_ALONE_MS = 120_000;
/** Making a loop waits until the step that calls for it has been shown. */
const START_AFTER_MS = 1200;

/** Plays the sound of a place for as long as `step` keeps changing. */
export function useAmbience(theme: Theme | null, step: object): void {
  const { ambience } = useVolumes();
  const [firstStep] = useState(step);
  const [lastHeard, setLastHeard] = useState(step);
  useEffect(() => {
    const timer = setTimeout(setLastHeard, LEFT_ALONE_MS, step);
    return () => clearTimeout(timer);
  }, [step]);

  const isPlayedOn = step !== firstStep && step !== lastHeard;
  useEffect(() => {
    if (!theme || !isPlayedOn || ambience === 0) return;
    let stop: (() => void) | null = null;
    let isWanted = true;
    const timer = setTimeout(async () => {
      const samples = await renderLoop(ambienceOf(theme), LOOP_S);
      if (isWanted) stop = playLoop(samples, ambience);
    }, START_AFTER_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
      stop?.();
    };
  }, [theme, isPlayedOn, ambience]);
}
