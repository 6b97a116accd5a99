import { catalogue } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/abilities/treasures.ts';
import * as fr from '../../../locales/fr/abilities/treasures.ts';

const phrases = catalogue({ en, fr });

export const { treasures } = phrases;
