import { useEffect, useEffectEvent } from 'react';
import { useNotice } from '../../host/useNotice.ts';
import type { Desk } from '../desk.ts';
import type { Command, Hand } from './useHand.ts';

const COMMAND_BY_CHORD: Record<string, Command> = {
  'Mod+c': 'copy',
  'Mod+x': 'cut',
  'Mod+v': 'paste',
  'Mod+a': 'selectAll',
  r: 'turn',
  delete: 'remove',
  backspace: 'remove',
  escape: 'backOut',
};

/** Undo works everywhere. The other keys are left to a field or a dialog that has the focus. */
export function useCommandKeys({ undo, redo }: Desk, { commands }: Hand): void {
  function actionFor({
    key,
    ctrlKey,
    metaKey,
    shiftKey,
    target,
  }: KeyboardEvent): (() => void) | null | undefined {
    const chord = `${ctrlKey || metaKey ? 'Mod+' : ''}${key.toLowerCase()}`;
    if (chord === 'Mod+z') return shiftKey ? redo : undo;
    if (chord === 'Mod+y') return redo;
    const isInField = target instanceof Element && target.closest('input, select, textarea') !== null;
    const command = COMMAND_BY_CHORD[chord];
    return command && !isInField && !document.querySelector('.modal, .menu') ? commands[command] : undefined;
  }

  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    const action = actionFor(event);
    if (action === undefined) return;
    event.preventDefault();
    action?.();
  });
  useEffect(() => {
    const listening = new AbortController();
    // In the capture phase, a dialog that Escape is about to close is still there to be seen.
    window.addEventListener('keydown', (event) => onKey(event), { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);

  useNotice((notice) => {
    if (notice.kind === 'menu' && notice.action === 'undo') undo?.();
    if (notice.kind === 'menu' && notice.action === 'redo') redo?.();
  });
}
