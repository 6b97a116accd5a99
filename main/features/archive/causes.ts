import { causesFrom } from '../../../shared/files/problem.ts';
import { catalogue } from '../../../shared/locales/catalogue.ts';
import * as en from '../../../shared/locales/en/files/archive-problems.ts';
import * as fr from '../../../shared/locales/fr/files/archive-problems.ts';

const phrases = catalogue({ en, fr });

/** What can be wrong with an exported game, hero or campaign. */
export const archiveCause = causesFrom(phrases.archiveCause);
