import { catalogue } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/abilities/heroic.ts';
import * as fr from '../../../locales/fr/abilities/heroic.ts';

const phrases = catalogue({ en, fr });

export const { heroic } = phrases;
