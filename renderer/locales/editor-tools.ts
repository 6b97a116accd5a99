import type { Phrase } from '../../shared/core/text.ts';
import type { BoxTileName } from '../../shared/dungeon/authoring/editor/box-tiles.ts';
import type { ShapeName } from '../../shared/dungeon/authoring/editor/shapes.ts';
import type { ToolName } from '../../shared/dungeon/authoring/editor/tools.ts';
import type { DecorKind, Theme } from '../../shared/dungeon/model/scenario/vocabulary.ts';
import { catalogue } from '../../shared/locales/catalogue.ts';
import * as en from '../../shared/locales/en/window/editor-tools.ts';
import * as fr from '../../shared/locales/fr/window/editor-tools.ts';

const phrases = catalogue({ en, fr });

export const { groupWords, commandWords, kitWords, placingWords, thingWords, treasureWords } = phrases;

export const toolWords: Record<ToolName, { name: Phrase; hint: Phrase }> = phrases.toolWords;

export const shapeWords: Record<ShapeName, Phrase> = phrases.shapeWords;

export const boxTileWords: Record<BoxTileName, Phrase> = phrases.boxTileWords;

export const themeWords: Record<Theme, Phrase> = phrases.themeWords;

export const decorWords: Record<DecorKind, Phrase> = phrases.decorWords;
