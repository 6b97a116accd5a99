import type { Phrase } from '../../shared/core/text.ts';
import { catalogue } from '../../shared/locales/catalogue.ts';
import * as en from '../../shared/locales/en/window/campaign.ts';
import * as fr from '../../shared/locales/fr/window/campaign.ts';

const phrases = catalogue({ en, fr });

type Words = Record<string, Phrase>;

export const hallWords = phrases.hallWords satisfies Words;

export const rosterWords = phrases.rosterWords satisfies Words;

export const musterWords = phrases.musterWords satisfies Words;

export const placeWords = phrases.placeWords satisfies Words;

export const signWords = phrases.signWords satisfies Words;

export const townWords = phrases.townWords satisfies Words;

export const gearWords = phrases.gearWords satisfies Words;

export const yardWords = phrases.yardWords satisfies Words;

export const templeWords = phrases.templeWords satisfies Words;

export const reportWords = phrases.reportWords satisfies Words;

export const archiveWords = phrases.archiveWords satisfies Words;
