import { catalogue } from '../../shared/locales/catalogue.ts';
import * as en from '../../shared/locales/en/window/replay.ts';
import * as fr from '../../shared/locales/fr/window/replay.ts';

export const { replayWords } = catalogue({ en, fr });
