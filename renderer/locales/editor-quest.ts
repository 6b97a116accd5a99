import type { Phrase } from '../../shared/core/text.ts';
import type { NameKind } from '../../shared/dungeon/authoring/scenario/checks/known-names.ts';
import type { Objective } from '../../shared/dungeon/model/scenario/schema.ts';
import type { Moment } from '../../shared/dungeon/model/scenario/trigger-schema.ts';
import type { Side } from '../../shared/dungeon/model/vocabulary.ts';
import { catalogue } from '../../shared/locales/catalogue.ts';
import * as en from '../../shared/locales/en/window/editor-quest.ts';
import * as fr from '../../shared/locales/fr/window/editor-quest.ts';

const phrases = catalogue({ en, fr });

export const { questWords, objectWords } = phrases;

export const goalWords: Record<Objective['goal']['kind'], Phrase> = phrases.goalWords;

export const momentWords: Record<Moment, Phrase> = phrases.momentWords;

export const partKeyWords: Partial<Record<string, Phrase>> = phrases.partKeyWords;

export const nameKindWords: Record<NameKind, Phrase> = phrases.nameKindWords;

export const sideWords: Record<Side, Phrase> = phrases.sideWords;
