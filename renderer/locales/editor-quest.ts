import type { Phrase } from '../../shared/core/text.ts';
import type { NameKind } from '../../shared/dungeon/authoring/scenario/checks/known-names.ts';
import type { Objective } from '../../shared/dungeon/model/scenario/schema.ts';
import type { Condition, Moment, TriggerAction } from '../../shared/dungeon/model/scenario/trigger-schema.ts';
import type { Side } from '../../shared/dungeon/model/vocabulary.ts';
import { catalogue } from '../../shared/locales/catalogue.ts';
import * as en from '../../shared/locales/en/window/editor-quest.ts';
import * as fr from '../../shared/locales/fr/window/editor-quest.ts';

const phrases = catalogue({ en, fr });

export const { questWords } = phrases;

export const goalWords: Record<Objective['goal']['kind'], Phrase> = phrases.goalWords;

export const momentWords: Record<Moment, Phrase> = phrases.momentWords;

export const conditionWords: Record<Condition['kind'], Phrase> = phrases.conditionWords;

export const actionWords: Record<TriggerAction['kind'], Phrase> = phrases.actionWords;

export const nameKindWords: Record<NameKind, Phrase> = phrases.nameKindWords;

export const sideWords: Record<Side, Phrase> = phrases.sideWords;
