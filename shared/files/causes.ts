import { catalogue } from '../locales/catalogue.ts';
import * as en from '../locales/en/files/json-problems.ts';
import * as fr from '../locales/fr/files/json-problems.ts';
import { causesFrom } from './problem.ts';

const phrases = catalogue({ en, fr });

/** What can be wrong with any JSON file, whatever it is meant to hold. */
export const fileCause = causesFrom(phrases.fileCause);
