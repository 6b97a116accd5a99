import { useRef } from 'react';
import type { Command } from '../../../shared/dungeon/model/commands.ts';
import { usePlay } from '../play/play-context.ts';

/** Sends a dialog's command, once at a time. The dialog stays open if it is refused, so that nothing typed is lost. */
export function useRuling(onDone: () => void): (command: Command) => Promise<void> {
  const { interject } = usePlay();
  const isSending = useRef(false);
  return async (command) => {
    if (isSending.current) return;
    isSending.current = true;
    const isDone = await interject(command);
    isSending.current = false;
    if (isDone) onDone();
  };
}
