import type { Phrase } from '../../../core/text.ts';
import { catalogue } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/dungeon/power-text.ts';
import * as fr from '../../../locales/fr/dungeon/power-text.ts';
import type { PowerAction } from '../../model/powers/actions.ts';
import type { Measure } from '../../model/powers/amounts.ts';
import type { NumberId, PowerTrait } from '../../model/powers/changes.ts';
import type { PowerCondition } from '../../model/powers/conditions.ts';
import type { Cost, Duration, Limit, PowerMoment } from '../../model/powers/schema.ts';
import type { Target } from '../../model/powers/targets.ts';

const phrases = catalogue({ en, fr });

type Words<Key extends string> = Record<Key, Phrase>;

/** The compiler asks here for the words of each new kind. */
export const powerWords: Pick<typeof phrases, 'sentence' | 'optional'> & {
  moments: Words<PowerMoment>;
  costs: Words<keyof Cost>;
  limits: Words<Limit>;
  durations: Words<Duration>;
  measures: Words<Measure>;
  values: Partial<Words<string>>;
  conditions: Words<PowerCondition['kind']>;
  targets: Words<Target['kind']>;
  numbers: Words<NumberId>;
  traits: Words<PowerTrait>;
  actions: Words<PowerAction['kind']>;
} = phrases;
