import type { Phrase } from '../../shared/core/text.ts';
import { catalogue } from '../../shared/locales/catalogue.ts';
import * as en from '../../shared/locales/en/window/relic.ts';
import * as fr from '../../shared/locales/fr/window/relic.ts';

const phrases = catalogue({ en, fr });

type Words = Record<string, Phrase>;

export const relicSetupWords = phrases.relicSetupWords satisfies Words;

export const relicRoleWords = phrases.relicRoleWords satisfies Words;

export const relicPhaseWords = phrases.relicPhaseWords satisfies Words;

export const relicTierWords = phrases.relicTierWords satisfies Words;

export const relicColourWords = phrases.relicColourWords satisfies Words;

export const relicCardWords = phrases.relicCardWords satisfies Words;

export const relicSheetWords = phrases.relicSheetWords satisfies Words;

export const relicTableWords = phrases.relicTableWords satisfies Words;

export const relicQuestionWords = phrases.relicQuestionWords satisfies Words;

export const relicStageWords = phrases.relicStageWords satisfies Words;

export const relicJourneyWords = phrases.relicJourneyWords satisfies Words;

export const relicHoldingWords = phrases.relicHoldingWords satisfies Words;

export const relicRefereeWords = phrases.relicRefereeWords satisfies Words;

export const relicPackWords = phrases.relicPackWords satisfies Words;
