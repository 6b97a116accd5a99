import { formatText } from '../../../core/format.ts';
import { derived } from '../../../core/memo.ts';
import { inEveryLanguage, type Language, type Phrase, textIn } from '../../../core/text.ts';
import { isChange } from '../../model/powers/actions.ts';
import {
  type Clause,
  type Cost,
  durationOf,
  isByHand,
  isLasting,
  type Power,
} from '../../model/powers/schema.ts';
import { actionWords, conditionWords, listOf, targetWords } from './parts.ts';
import { powerWords as words } from './words.ts';

const { sentence } = words;

const capitalised = (text: string, language: Language): string =>
  text.charAt(0).toLocaleUpperCase(language) + text.slice(1);

function priceWords({ cost = {}, limit, optional }: Clause, language: Language): string {
  const costs = (Object.keys(words.costs) as (keyof Cost)[])
    .filter((key) => cost[key])
    .map((key) => formatText(words.costs[key], language, { count: Number(cost[key]) }));
  if (optional && costs.length === 0) costs.push(textIn(words.optional, language));
  return [...costs, ...(limit ? [textIn(words.limits[limit], language)] : [])].join(', ');
}

function leadWords(clause: Clause, language: Language): string {
  const { when, whom, if: conditions = [] } = clause;
  const moment = when === 'always' ? '' : textIn(words.moments[when], language);
  const price = priceWords(clause, language);
  const tests = conditions.map((condition) => conditionWords(condition, language));
  return [
    price ? formatText(sentence.price, language, { lead: moment, price }) : moment,
    tests.length > 0 &&
      formatText(sentence.if, language, { conditions: listOf(tests, 'conjunction', language) }),
    whom &&
      whom.kind !== 'self' &&
      formatText(sentence.whom, language, { whom: targetWords(whom, language) }),
  ]
    .filter(Boolean)
    .join(', ');
}

function doesWords(clause: Clause, language: Language): string {
  const instant = clause.does
    .filter((action) => !isChange(action))
    .map((action) => actionWords(action, language));
  const changes = clause.does
    .filter(isChange)
    .map((action) => actionWords(action, language))
    .join(', ');
  if (!changes) return instant.join(', ');
  if (isLasting(clause.when)) return changes;
  const lasts = textIn(words.durations[durationOf(clause)], language);
  return [...instant, formatText(sentence.lasting, language, { actions: changes, lasts })].join(', ');
}

/** One sentence of a card, in every language. */
export const clauseText = derived(
  (clause: Clause): Phrase =>
    inEveryLanguage((language) => {
      const lead = leadWords(clause, language);
      const actions = doesWords(clause, language);
      return capitalised(
        formatText(lead ? sentence.clause : sentence.plain, language, { lead, actions }),
        language,
      );
    }),
);

/** A power's card text: its clauses, and then what its author has written. */
export const powerText = derived(
  (power: Power): Phrase =>
    inEveryLanguage((language) => {
      const { clauses = [], text, limit, familiar } = power;
      const written = text ? textIn(text, language) : '';
      const price = limit && isByHand(power) ? textIn(words.limits[limit], language) : '';
      return [
        familiar
          ? formatText(sentence.familiar, language, {
              speed: familiar.speed,
              aura: familiar.aura ?? 0,
              flies: String(familiar.flies),
            })
          : '',
        ...clauses.map((clause) => textIn(clauseText(clause), language)),
        price ? formatText(sentence.price, language, { lead: written, price }) : written,
      ]
        .join(' ')
        .trim();
    }),
);
