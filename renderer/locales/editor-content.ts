import type { Phrase } from '../../shared/core/text.ts';
import type { PotionKind } from '../../shared/dungeon/model/content/vocabulary.ts';
import { catalogue } from '../../shared/locales/catalogue.ts';
import * as en from '../../shared/locales/en/window/editor-content.ts';
import * as fr from '../../shared/locales/fr/window/editor-content.ts';

const phrases = catalogue({ en, fr });

export const { contentWords, tierWords } = phrases;

export const potionWords: Record<PotionKind, Phrase> = phrases.potionWords;
