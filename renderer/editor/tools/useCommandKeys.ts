import { useNotice } from '../../host/useNotice.ts';
import { useKeyDown } from '../../ui/useKeyDown.ts';
import type { Desk } from '../desk.ts';
import type { Command, Hand } from './useHand.ts';

const COMMAND_BY_CHORD: Record<string, Command> = {
  'Mod+C': 'copy',
  'Mod+X': 'cut',
  'Mod+V': 'paste',
  'Mod+A': 'selectAll',
  R: 'turn',
  Delete: 'remove',
  Backspace: 'remove',
  Escape: 'backOut',
};

/** Undo works everywhere. The other keys are left to a field or a dialog that has the focus. */
export function useCommandKeys({ undo, redo }: Desk, { commands }: Hand): void {
  function actionFor(chord: string, { target }: KeyboardEvent): (() => void) | null | undefined {
    if (chord === 'Mod+Z') return undo;
    if (chord === 'Mod+Shift+Z' || chord === 'Mod+Y') return redo;
    const isInField = target instanceof Element && target.closest('input, select, textarea') !== null;
    const command = COMMAND_BY_CHORD[chord];
    return command && !isInField && !document.querySelector('.modal, .menu') ? commands[command] : undefined;
  }

  function onKey(chord: string, event: KeyboardEvent): void {
    const action = actionFor(chord, event);
    if (action === undefined) return;
    event.preventDefault();
    action?.();
  }
  useKeyDown(onKey, { capture: true });

  useNotice((notice) => {
    if (notice.kind === 'menu' && notice.action === 'undo') undo?.();
    if (notice.kind === 'menu' && notice.action === 'redo') redo?.();
  });
}
