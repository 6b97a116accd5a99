import { catalogue } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/abilities/on-hit.ts';
import * as fr from '../../../locales/fr/abilities/on-hit.ts';

const phrases = catalogue({ en, fr });

export const { onHit } = phrases;
