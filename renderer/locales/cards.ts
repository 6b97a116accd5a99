import type { Phrase } from '../../shared/core/text.ts';
import type { Item } from '../../shared/dungeon/model/content/schema.ts';
import type { AttackType, DieId } from '../../shared/dungeon/model/content/vocabulary.ts';
import type { Rank } from '../../shared/dungeon/model/vocabulary.ts';
import { catalogue } from '../../shared/locales/catalogue.ts';
import * as en from '../../shared/locales/en/window/cards.ts';
import * as fr from '../../shared/locales/fr/window/cards.ts';

const phrases = catalogue({ en, fr });

export const { statWords, faceWords, itemWords, sheetWords } = phrases;

export const attackWords: Record<AttackType, Phrase> = phrases.attackWords;

export const dieWords: Record<DieId, Phrase> = phrases.dieWords;

export const slotWords: Record<Item['slot'], Phrase> = phrases.slotWords;

export const rankWords: Record<Rank, Phrase> = phrases.rankWords;
