import { catalogue } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/abilities/defences.ts';
import * as fr from '../../../locales/fr/abilities/defences.ts';

const phrases = catalogue({ en, fr });

export const { defences } = phrases;
