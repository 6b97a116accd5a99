import type { Rule } from '../../core/rule.ts';
import { both } from '../content/words.ts';

type Pair = [en: string, fr: string];

export function rule(
  id: string,
  title: Pair,
  text: Pair,
  notes: { ruling?: Pair; unconfirmed?: Pair } = {},
): Rule {
  const { ruling, unconfirmed } = notes;
  return {
    id,
    title: both(...title),
    text: both(...text),
    ...(ruling && { ruling: both(...ruling) }),
    ...(unconfirmed && { unconfirmed: both(...unconfirmed) }),
  };
}
