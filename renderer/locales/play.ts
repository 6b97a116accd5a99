import type { Phrase } from '../../shared/core/text.ts';
import type { Action, GuardMode, OrderKind, Side } from '../../shared/dungeon/model/vocabulary.ts';
import { catalogue } from '../../shared/locales/catalogue.ts';
import * as en from '../../shared/locales/en/window/play.ts';
import * as fr from '../../shared/locales/fr/window/play.ts';

const phrases = catalogue({ en, fr });

export const { playWords, barWords, statusWords, questionWords } = phrases;

export const turnWords: Record<Side, Phrase> = phrases.turnWords;

export const actionWords: Record<Action, Phrase> = phrases.actionWords;

export const orderWords: Record<OrderKind, Phrase> = phrases.orderWords;

export const guardWords: Record<GuardMode | 'label', Phrase> = phrases.guardWords;

export const askedWords: Record<Side, Phrase> = phrases.askedWords;
