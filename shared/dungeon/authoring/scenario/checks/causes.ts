import { causesFrom } from '../../../../files/problem.ts';
import { catalogue } from '../../../../locales/catalogue.ts';
import * as en from '../../../../locales/en/files/scenario-problems.ts';
import * as fr from '../../../../locales/fr/files/scenario-problems.ts';
import type { Point } from '../../../model/scenario/vocabulary.ts';

const phrases = catalogue({ en, fr });

/** A point as the file writes it. */
export const pointText = ([x, y]: Point): string => `[${x}, ${y}]`;

export const scenarioCause = causesFrom(phrases.scenarioCause);
