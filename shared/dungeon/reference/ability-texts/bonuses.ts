import { catalogue } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/abilities/bonuses.ts';
import * as fr from '../../../locales/fr/abilities/bonuses.ts';

const phrases = catalogue({ en, fr });

export const { bonuses } = phrases;
