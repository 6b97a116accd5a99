import { catalogue } from '../../shared/locales/catalogue.ts';
import * as en from '../../shared/locales/en/host/menus.ts';
import * as fr from '../../shared/locales/fr/host/menus.ts';

const phrases = catalogue({ en, fr });

export const { menuWords } = phrases;
