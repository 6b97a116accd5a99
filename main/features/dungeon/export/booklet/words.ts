import type { Phrase } from '../../../../../shared/core/text.ts';
import type {
  Condition,
  Moment,
  TriggerAction,
} from '../../../../../shared/dungeon/model/scenario/trigger-schema.ts';
import { catalogue } from '../../../../../shared/locales/catalogue.ts';
import * as en from '../../../../../shared/locales/en/authoring/booklet.ts';
import * as fr from '../../../../../shared/locales/fr/authoring/booklet.ts';

const phrases = catalogue({ en, fr });

export const { bookletWords } = phrases;

export const momentWords: Record<Moment, Phrase> = phrases.momentWords;

export const conditionWords: Record<Condition['kind'], Phrase> = phrases.conditionWords;

export const actionWords: Record<TriggerAction['kind'], Phrase> = phrases.actionWords;
