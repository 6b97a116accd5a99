import { causesFrom, type Problem } from '../../../files/problem.ts';
import { catalogue } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/files/import-problems.ts';
import * as fr from '../../../locales/fr/files/import-problems.ts';

const phrases = catalogue({ en, fr });

/** Why another tool's map is refused. */
export const importCause = causesFrom(phrases.importCause);

/** What an import guessed or could not keep. */
export const importWarning = causesFrom(phrases.importWarning);

/** Such a warning comes before those about guesses, and stands out. */
export const losesFloor = ({ cause }: Problem): boolean =>
  ['unreachable', 'doorsOutside', 'guardedDoorsLost'].includes(cause.code);
