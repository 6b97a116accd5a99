import type { Phrase } from '../../shared/core/text.ts';
import type { Shelf } from '../../shared/dungeon/authoring/packs/schema.ts';
import type { FeatMoment } from '../../shared/dungeon/model/content/feat-schema.ts';
import type { Family } from '../../shared/dungeon/model/families.ts';
import type { Cost } from '../../shared/dungeon/model/powers/schema.ts';
import type { Temperament } from '../../shared/dungeon/model/temperaments.ts';
import { catalogue } from '../../shared/locales/catalogue.ts';
import * as en from '../../shared/locales/en/window/workshop.ts';
import * as fr from '../../shared/locales/fr/window/workshop.ts';

const phrases = catalogue({ en, fr });

export const { workshopWords, cardFormWords, powerFormWords, keyWords, portraitWords, oddsWords } = phrases;

export const shelfWords: Record<Shelf, Phrase> = phrases.shelfWords;

export const costWords: Record<keyof Cost, Phrase> = phrases.costWords;

export const featMomentWords: Record<FeatMoment, Phrase> = phrases.featMomentWords;

export const familyWords: Record<Family, Phrase> = phrases.familyWords;

export const temperamentWords: Record<Temperament, Phrase> = phrases.temperamentWords;
