import { catalogue } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/authoring/editor.ts';
import * as fr from '../../../locales/fr/authoring/editor.ts';

const phrases = catalogue({ en, fr });

export const { messages } = phrases;
