import type { Phrase } from '../../../core/text.ts';
import { catalogue } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/authoring/print.ts';
import * as fr from '../../../locales/fr/authoring/print.ts';
import type { DoorKind, Heading, TrapKind } from '../../model/scenario/vocabulary.ts';
import type { Terrain } from '../../model/terrain.ts';

const phrases = catalogue({ en, fr });

export const { mapWords } = phrases;

export const doorWords: Record<DoorKind, Phrase> = phrases.doorWords;

export const terrainWords: Record<Terrain, Phrase> = phrases.terrainWords;

export const trapWords: Record<TrapKind, Phrase> = phrases.trapWords;

export const headingWords: Record<Heading, Phrase> = phrases.headingWords;
