import type { Phrase } from '../../shared/core/text.ts';
import type { CommandOf } from '../../shared/dungeon/model/commands.ts';
import type { TrapKind } from '../../shared/dungeon/model/scenario/vocabulary.ts';
import type { Side } from '../../shared/dungeon/model/vocabulary.ts';
import { catalogue } from '../../shared/locales/catalogue.ts';
import * as en from '../../shared/locales/en/window/referee.ts';
import * as fr from '../../shared/locales/fr/window/referee.ts';

const phrases = catalogue({ en, fr });

export const { refereeWords, aimWords, liveWords, pinWords, showWords, rollWords, monsterWords } = phrases;

export const doorWords: Record<CommandOf<'referee.setDoor'>['to'], Phrase> = phrases.doorWords;

export const trapWords: Record<
  Exclude<TrapKind, 'crushingWall' | 'ambush' | 'lava'>,
  Phrase
> = phrases.trapWords;

export const winWords: Record<Side, Phrase> = phrases.winWords;
