import type { Phrase } from '../../shared/core/text.ts';
import type { Options } from '../../shared/dungeon/model/setup.ts';
import { catalogue } from '../../shared/locales/catalogue.ts';
import * as en from '../../shared/locales/en/window/setup.ts';
import * as fr from '../../shared/locales/fr/window/setup.ts';
import { attackWords } from './cards.ts';

const phrases = catalogue({ en, fr });

export const { scenarioWords, partyWords, playerWords, optionGroupWords } = phrases;

export const aisleWords = {
  all: phrases.aisleWords.all,
  ...attackWords,
  defence: phrases.aisleWords.defence,
  other: phrases.aisleWords.other,
  potion: phrases.aisleWords.potion,
} satisfies Record<string, Phrase>;

export const overlordWords = {
  person: {
    label: playerWords.person,
    detail: phrases.overlordWordsParts.person.detail,
  },
  ...phrases.overlordWords,
} satisfies Record<string, Record<'label' | 'detail', Phrase>>;

export const optionWords: Record<keyof Options, Record<'label' | 'detail', Phrase>> = phrases.optionWords;

export const { heroFilterWords } = phrases;
