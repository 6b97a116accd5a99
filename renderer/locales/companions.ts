import type { Phrase } from '../../shared/core/text.ts';
import type { HintReason } from '../../shared/dungeon/bots/heroes/hint.ts';
import { catalogue } from '../../shared/locales/catalogue.ts';
import * as en from '../../shared/locales/en/window/companions.ts';
import * as fr from '../../shared/locales/fr/window/companions.ts';

const phrases = catalogue({ en, fr });

export const { instructionWords, hintWords, intentWords, bossLines } = phrases;

export const hintReasons: Record<HintReason, Phrase> = phrases.hintReasons;
