import type { Feature } from '../app/features.ts';
import { later } from '../app/later.tsx';
import { libraryWords } from '../locales/library.ts';
import { Inbox } from './Inbox.tsx';

const LibraryPage = later(async () => (await import('./LibraryPage.tsx')).LibraryPage);
const ImportPage = later(async () => (await import('./preview/ImportPage.tsx')).ImportPage);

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
