import { catalogue } from '../../shared/locales/catalogue.ts';
import * as en from '../../shared/locales/en/window/trace.ts';
import * as fr from '../../shared/locales/fr/window/trace.ts';

export const { traceWords } = catalogue({ en, fr });
