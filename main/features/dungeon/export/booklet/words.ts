import { catalogue } from '../../../../../shared/locales/catalogue.ts';
import * as en from '../../../../../shared/locales/en/authoring/booklet.ts';
import * as fr from '../../../../../shared/locales/fr/authoring/booklet.ts';

export const { bookletWords } = catalogue({ en, fr });
