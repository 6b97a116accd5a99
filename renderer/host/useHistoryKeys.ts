import { useShortcut } from '../ui/useShortcut.ts';
import { useNotice } from './useNotice.ts';
import type { TableControls } from './useTable.ts';

/** Undo and redo from the keyboard and from the native menu. */
export function useHistoryKeys({ undo, redo }: Pick<TableControls, 'undo' | 'redo'>): void {
  useShortcut('Mod+Z', () => undo(false));
  useShortcut('Mod+Shift+Z', redo);
  useShortcut('Mod+Y', redo);
  useNotice((notice) => {
    if (notice.kind !== 'menu') return;
    if (notice.action === 'undo') undo(false);
    if (notice.action === 'redo') redo();
  });
}
