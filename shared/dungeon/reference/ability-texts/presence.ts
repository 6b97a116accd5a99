import { catalogue } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/abilities/presence.ts';
import * as fr from '../../../locales/fr/abilities/presence.ts';

const phrases = catalogue({ en, fr });

export const { presence } = phrases;
