import { formatPhrase } from '../../core/format.ts';
import type { Params } from '../../core/message.ts';
import type { Phrase } from '../../core/text.ts';
import { catalogue } from '../../locales/catalogue.ts';
import * as en from '../../locales/en/dungeon/game-story.ts';
import * as fr from '../../locales/fr/dungeon/game-story.ts';

const { words } = catalogue({ en, fr });

export const told = (key: keyof typeof words, params?: Params): Phrase => formatPhrase(words[key], params);
