import type { Phrase } from '../../shared/core/text.ts';
import type { StandingAnswer, StandingTopic } from '../../shared/dungeon/model/standing.ts';
import { catalogue } from '../../shared/locales/catalogue.ts';
import * as en from '../../shared/locales/en/window/standing.ts';
import * as fr from '../../shared/locales/fr/window/standing.ts';

const phrases = catalogue({ en, fr });

export const { standingWords } = phrases;

export const askWords: Record<StandingAnswer['ask'], Phrase> = phrases.askWords;

export const topicWords: Record<StandingTopic, Phrase> = phrases.topicWords;
