import type { RuleBook } from '../../../shared/core/rule.ts';

/** Each game's folder of renderer/ has a `rule-book.ts` that exports its own as `ruleBook`. */
export const RULE_BOOKS: readonly RuleBook[] = Object.values(
  import.meta.glob<RuleBook>('../../*/rule-book.ts', { eager: true, import: 'ruleBook' }),
);

export function bookHolding(ruleId: string | null): RuleBook | undefined {
  return RULE_BOOKS.find(({ sections }) =>
    sections.some(({ rules }) => rules.some(({ id }) => id === ruleId)),
  );
}
