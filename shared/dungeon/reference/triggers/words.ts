import type { Phrase } from '../../../core/text.ts';
import { catalogue } from '../../../locales/catalogue.ts';
import * as en from '../../../locales/en/dungeon/trigger-text.ts';
import * as fr from '../../../locales/fr/dungeon/trigger-text.ts';
import type { ROLL_TOTALS } from '../../model/scenario/trigger-actions.ts';
import type { Condition, Moment, TriggerAction } from '../../model/scenario/trigger-schema.ts';
import type { Whom } from '../../model/scenario/trigger-targets.ts';
import type { Heading } from '../../model/scenario/vocabulary.ts';
import type { Terrain } from '../../model/terrain.ts';
import type { Action, OrderKind } from '../../model/vocabulary.ts';

const phrases = catalogue({ en, fr });

export type KindWords<Kind extends string> = Record<Kind, { name: Phrase; text: Phrase }>;

/** The compiler asks here for the words of each new kind. */
export const triggerWords: Pick<typeof phrases, 'sentence'> & {
  moments: Record<Moment, Phrase>;
  targets: KindWords<Whom['kind']>;
  conditions: KindWords<Condition['kind']>;
  actions: KindWords<TriggerAction['kind']>;
  totals: Record<(typeof ROLL_TOTALS)[number], Phrase>;
  headings: Record<Heading, Phrase>;
  terrains: Record<Terrain, Phrase>;
  declared: Record<Action, Phrase>;
  orders: Record<OrderKind, Phrase>;
} = phrases;
