import type { Feature } from '../app/features.ts';
import { later } from '../app/later.tsx';
import { draftWords } from '../locales/editor.ts';

const EditorPage = later(async () => (await import('./EditorPage.tsx')).EditorPage);

export const feature: Feature = {
  pages: { editor: EditorPage },
  homeEntry: {
    page: 'editor',
    icon: 'pencil-ruler',
    label: draftWords.editor,
    detail: draftWords.editorDetail,
  },
};
