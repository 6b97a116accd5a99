import { catalogue } from '../../shared/locales/catalogue.ts';
import * as en from '../../shared/locales/en/window/editor.ts';
import * as fr from '../../shared/locales/fr/window/editor.ts';

const phrases = catalogue({ en, fr });

export const {
  draftWords,
  starterWords,
  saveWords,
  leaveWords,
  workshopWords,
  tabWords,
  playWords,
  formWords,
  mapWords,
  storyWords,
  chapterWords,
} = phrases;
