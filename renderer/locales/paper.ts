import { catalogue } from '../../shared/locales/catalogue.ts';
import * as en from '../../shared/locales/en/window/paper.ts';
import * as fr from '../../shared/locales/fr/window/paper.ts';

const phrases = catalogue({ en, fr });

export const { formWords, sheetFormWords, cardboardWords, pickWords, storyWords, printWords } = phrases;
