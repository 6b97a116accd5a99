import type { Phrase } from '../../core/text.ts';
import { catalogue } from '../../locales/catalogue.ts';
import * as en from '../../locales/en/relic/terms.ts';
import * as fr from '../../locales/fr/relic/terms.ts';
import type { Count, Gain, Loss, Moment, TestBasis } from './vocabulary.ts';

const phrases = catalogue({ en, fr });

export const BASIS_NAMES: Record<TestBasis, Phrase> = phrases.basisNames;

export const TERM_NAMES = phrases.termNames;

type Forms = [one: Phrase, several: Phrase];

/** Each follows a number. */
export const UNITS: Record<Gain | Loss | Count, Forms> = phrases.units;

/** Trophies are counted in points, and lost as cards. */
export const TROPHY_POINTS = phrases.trophyPoints;

export const MOMENT_NAMES: Record<Moment, Phrase> = phrases.momentNames;

/** The rules that ask questions of their own. */
export const RULE_SOURCE_NAMES = phrases.ruleSourceNames;
