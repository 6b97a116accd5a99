import { catalogue } from '../../shared/locales/catalogue.ts';
import * as en from '../../shared/locales/en/window/table.ts';
import * as fr from '../../shared/locales/fr/window/table.ts';

const phrases = catalogue({ en, fr });

export const { botWords, waitWords, tabWords } = phrases;
