import { catalogue } from '../../shared/locales/catalogue.ts';
import * as en from '../../shared/locales/en/window/relic-workshop.ts';
import * as fr from '../../shared/locales/fr/window/relic-workshop.ts';

export const { relicFormWords, relicEffectWords, relicGoalWords, relicDeckWords } = catalogue({ en, fr });
