import type { Phrase } from '../../shared/core/text.ts';
import type { DoorKind, Heading, TrapKind } from '../../shared/dungeon/model/scenario/vocabulary.ts';
import type { Terrain } from '../../shared/dungeon/model/terrain.ts';
import type { Action, OrderKind } from '../../shared/dungeon/model/vocabulary.ts';
import { catalogue } from '../../shared/locales/catalogue.ts';
import * as en from '../../shared/locales/en/window/board.ts';
import * as fr from '../../shared/locales/fr/window/board.ts';

const phrases = catalogue({ en, fr });

export const { boardWords, reachWords } = phrases;

export const declareWords: Record<Action, { name: Phrase; gives: Phrase }> = phrases.declareWords;

export const placedOrderWords: Record<OrderKind, Phrase> = phrases.placedOrderWords;

export const doorWords: Record<DoorKind, Phrase> = phrases.doorWords;

export const headingWords: Record<Heading, Phrase> = phrases.headingWords;

interface Described {
  name: Phrase;
  effect: Phrase;
}

export const rollerWords: Record<'boulder' | 'crushingWall', Described & { threat: Phrase }> =
  phrases.rollerWords;

export const trapWords: Record<TrapKind | 'marker', Described> = {
  ...phrases.trapWords,
  crushingWall: {
    name: rollerWords.crushingWall.name,
    effect: phrases.trapWordsParts.crushingWall.effect,
  },
};

export const terrainWords: Record<Terrain, Described> = phrases.terrainWords;
