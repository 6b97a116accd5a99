import type { Feature } from '../app/features.ts';
import { libraryWords } from '../locales/library.ts';
import { Inbox } from './Inbox.tsx';
import { LibraryPage } from './LibraryPage.tsx';
import { ImportPage } from './preview/ImportPage.tsx';

export const feature: Feature = {
  pages: { library: LibraryPage, import: ImportPage },
  overlay: Inbox,
  homeEntry: {
    page: 'library',
    icon: 'bookshelf',
    label: libraryWords.heading,
    detail: libraryWords.homeDetail,
  },
};
