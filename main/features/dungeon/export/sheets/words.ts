import { catalogue } from '../../../../../shared/locales/catalogue.ts';
import * as en from '../../../../../shared/locales/en/authoring/sheets.ts';
import * as fr from '../../../../../shared/locales/fr/authoring/sheets.ts';

export const { printedWords } = catalogue({ en, fr });
