import type { Phrase } from '../../core/text.ts';
import { catalogue } from '../../locales/catalogue.ts';
import * as en from '../../locales/en/dungeon/dice.ts';
import * as fr from '../../locales/fr/dungeon/dice.ts';
import type { DieId } from '../model/content/vocabulary.ts';

const phrases = catalogue({ en, fr });

export const dieNames: Record<DieId, Phrase> = phrases.dieNames;
