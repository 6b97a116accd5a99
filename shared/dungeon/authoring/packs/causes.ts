import { causesFrom } from '../../../files/problem.ts';
import { catalogue } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/files/pack-problems.ts';
import * as fr from '../../../locales/fr/files/pack-problems.ts';

const phrases = catalogue({ en, fr });

/** What can be wrong with a pack that is well-formed JSON. */
export const packCause = causesFrom(phrases.packCause);
