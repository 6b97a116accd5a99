import type { Feature } from '../app/features.ts';
import { draftWords } from '../locales/editor.ts';
import { EditorPage } from './EditorPage.tsx';

export const feature: Feature = {
  pages: { editor: EditorPage },
  homeEntry: {
    page: 'editor',
    icon: 'pencil-ruler',
    label: draftWords.editor,
    detail: draftWords.editorDetail,
  },
};
