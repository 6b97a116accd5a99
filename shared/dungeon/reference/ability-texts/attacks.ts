import { catalogue } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/abilities/attacks.ts';
import * as fr from '../../../locales/fr/abilities/attacks.ts';

const phrases = catalogue({ en, fr });

export const { attacks } = phrases;
