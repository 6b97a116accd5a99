import { useEffect, useRef, useState } from 'react';
import type { Message } from '../../shared/core/message.ts';
import { useShell } from '../app/shell.ts';

export interface Frame {
  step: number;
  withSecrets: boolean;
  view: unknown;
  /** All that the step logged. */
  events: Message[];
  /** Those to play out, which is none after a jump. */
  played: Message[];
}

export interface Reel {
  /** The step that is wanted. The frame follows it as fast as the host answers. */
  step: number;
  frame: Frame | null;
  isPlaying: boolean;
  seek(step: number): void;
  togglePlay(): void;
  onBusy(isBusy: boolean): void;
}

/** The rest after a step that had something to read. */
const READING_MS = 450;
const BETWEEN_STEPS_MS = 60;

export function useReel(saveId: string, lastStep: number, withSecrets: boolean): Reel {
  const { ask } = useShell();
  const [step, setStep] = useState(lastStep);
  const [frame, setFrame] = useState<Frame | null>(null);
  const [isPlaying, setPlaying] = useState(false);
  const [isBusy, setBusy] = useState(false);
  const isAsking = useRef(false);
  const isShown = frame?.step === step && frame.withSecrets === withSecrets;

  // One request at a time, so that dragging the slider skips the steps that it cannot keep up with.
  useEffect(() => {
    if (isShown || isAsking.current) return;
    isAsking.current = true;
    const isNext = frame?.step === step - 1 && frame.withSecrets === withSecrets;
    void ask('replay.step', { saveId, step, withSecrets }).then((reply) => {
      isAsking.current = false;
      if (reply) setFrame({ ...reply, step, withSecrets, played: isNext ? reply.events : [] });
    });
  }, [ask, saveId, step, withSecrets, frame, isShown]);

  useEffect(() => {
    if (!isPlaying || !isShown || isBusy) return;
    if (step === lastStep) return setPlaying(false);
    const hasLines = frame.events.some(({ key }) => key.includes('log.'));
    const timer = setTimeout(setStep, hasLines ? READING_MS : BETWEEN_STEPS_MS, step + 1);
    return () => clearTimeout(timer);
  }, [isPlaying, isShown, isBusy, step, lastStep, frame]);

  return {
    step,
    // The secrets go as soon as they are no longer wanted.
    frame: frame?.withSecrets && !withSecrets ? null : frame,
    isPlaying,
    seek(wanted) {
      setPlaying(false);
      setStep(Math.min(lastStep, Math.max(0, wanted)));
    },
    togglePlay() {
      if (step === lastStep) setStep(0);
      setPlaying(!isPlaying);
    },
    onBusy: setBusy,
  };
}
