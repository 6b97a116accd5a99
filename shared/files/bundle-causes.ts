import { catalogue } from '../locales/catalogue.ts';
import * as en from '../locales/en/files/bundle-problems.ts';
import * as fr from '../locales/fr/files/bundle-problems.ts';
import { causesFrom } from './problem.ts';

const phrases = catalogue({ en, fr });

/** What can be wrong with a bundle or a picture. */
export const bundleCause = causesFrom(phrases.bundleCause);
