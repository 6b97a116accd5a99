import { catalogue } from '../locales/catalogue.ts';
import * as en from '../locales/en/host/playtest.ts';
import * as fr from '../locales/fr/host/playtest.ts';

const phrases = catalogue({ en, fr });

export const { messages } = phrases;
