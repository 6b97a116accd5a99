import { later } from '../../app/later.tsx';

/** These are made of the editor's forms, which a game does not wait for. */
export const ShowDialog = later(async () => (await import('./ShowDialog.tsx')).ShowDialog);
export const MonsterSheetDialog = later(
  async () => (await import('./MonsterSheetDialog.tsx')).MonsterSheetDialog,
);
export const LiveEditor = later(async () => (await import('../../editor/live/LiveEditor.tsx')).LiveEditor);
