import type { Phrase } from '../../core/text.ts';
import { catalogue } from '../../locales/catalogue.ts';
import * as en from '../../locales/en/dungeon/potions.ts';
import * as fr from '../../locales/fr/dungeon/potions.ts';
import type { PotionKind } from '../model/content/vocabulary.ts';

const phrases = catalogue({ en, fr });

export const potionText: Record<PotionKind, Phrase> = phrases.potionText;
