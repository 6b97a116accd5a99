import { formatText } from '../../../core/format.ts';
import type { Params } from '../../../core/message.ts';
import { type Language, type Phrase, textIn } from '../../../core/text.ts';
import type { AbilityRanks } from '../../model/content/basics.ts';
import type { AbilityId, DieId, TokenKind } from '../../model/content/vocabulary.ts';
import type { PowerAction } from '../../model/powers/actions.ts';
import type { Amount } from '../../model/powers/amounts.ts';
import type { PowerCondition } from '../../model/powers/conditions.ts';
import type { Target } from '../../model/powers/targets.ts';
import { abilityText } from '../abilities.ts';
import { dieNames } from '../dice.ts';
import { tokenText } from '../tokens.ts';
import { powerWords as words } from './words.ts';

const { sentence } = words;

export const listOf = (
  parts: readonly string[],
  type: 'conjunction' | 'disjunction',
  language: Language,
): string => new Intl.ListFormat(language === 'en' ? 'en-GB' : language, { type }).format(parts);

const signed = (number: number): string => (number < 0 ? `−${-number}` : `+${number}`);

/** Without its sign. */
function amountWords(amount: Amount, language: Language): string {
  if (typeof amount === 'number') return String(Math.abs(amount));
  if (Array.isArray(amount)) return amount.slice(0, 3).map(Math.abs).join('/');
  const { of, times = 1, plus = 0 } = amount;
  const counted = textIn(words.measures[of], language);
  const scaled =
    Math.abs(times) === 1
      ? counted
      : formatText(sentence.times, language, { times: Math.abs(times), measure: counted });
  const extra = signed(times < 0 ? -plus : plus);
  const measure = plus === 0 ? scaled : `${scaled} ${extra[0]} ${extra.slice(1)}`;
  return formatText(sentence.measured, language, { measure });
}

function amountParams(amount: Amount, language: Language): Params {
  const [first = 0] =
    typeof amount === 'number' ? [amount] : Array.isArray(amount) ? amount : [amount.times ?? 1];
  const text = amountWords(amount, language);
  return {
    amount: text,
    signed: `${first < 0 ? '−' : '+'}${text}`,
    sign: first < 0 ? 'minus' : 'plus',
    // What is not one plain number takes the plural.
    count: typeof amount === 'number' ? Math.abs(amount) : 2,
  };
}

/** No name holds this number, and it takes the plural in every language. */
const ANY_RANK = 987;

function abilityWords(id: AbilityId, rank: number | number[] | null, language: Language): string {
  const { name } = abilityText[id];
  if (typeof rank === 'number') return formatText(name, language, { rank });
  const ranks = rank === null ? '' : rank.slice(0, 3).join('/');
  return formatText(name, language, { rank: ANY_RANK }).replace(String(ANY_RANK), ranks).trim();
}

export function boundsWords(
  { atLeast, atMost }: { atLeast?: number; atMost?: number },
  language: Language,
): string {
  if (atLeast === undefined)
    return formatText(atMost === undefined ? sentence.anyNumber : sentence.atMost, language, {
      atMost: atMost ?? 0,
    });
  if (atMost === undefined) return formatText(sentence.atLeast, language, { atLeast });
  return atLeast === atMost ? String(atLeast) : formatText(sentence.between, language, { atLeast, atMost });
}

const oneOf = (values: string[], language: Language): string =>
  listOf(
    values.map((value) => textIn(words.values[value] ?? { en: value }, language)),
    'disjunction',
    language,
  );

/** How a key is worded, in whichever kind it stands. Any other is given to the pattern as it is. */
const KEY_WORDS: Record<string, (value: never, language: Language) => string> = {
  token: (token: TokenKind, language) => textIn(tokenText[token].name, language).toLocaleLowerCase(language),
  abilities: (ranks: AbilityRanks, language) =>
    Object.entries(ranks)
      .map(([id, rank]) => abilityWords(id as AbilityId, rank, language))
      .join(', '),
  against: (ids: AbilityId[], language) =>
    listOf(
      ids.map((id) => abilityWords(id, null, language)),
      'conjunction',
      language,
    ),
  dice: (dice: DieId[], language) => dice.map((die) => textIn(dieNames[die], language)).join(', '),
  among: (conditions: PowerCondition[], language) =>
    listOf(
      conditions.map((condition) => conditionWords(condition, language)),
      'disjunction',
      language,
    ),
  areas: (ids: AbilityId[], language) =>
    listOf(
      ids.map((id) => abilityWords(id, null, language)),
      'disjunction',
      language,
    ),
  types: oneOf,
  tiers: oneOf,
  actions: oneOf,
  ranks: oneOf,
  kinds: oneOf,
};

/** One key's value, as a card says it. */
export const valueWords = (key: string, value: unknown, language: Language): string =>
  KEY_WORDS[key]?.(value as never, language) ?? String(value);

/** The keys that a pattern may read though a clause leaves them out. */
const LEFT_OUT: Params = {
  of: 'self',
  within: 'none',
  inSight: 'false',
  withSelf: 'false',
  pick: 'false',
  after: 'false',
  one: 'false',
};

function paramsOf(part: object, language: Language): Params {
  const { amount, by } = part as { amount?: Amount; by?: Amount };
  const params: Params = { ...LEFT_OUT, bounds: boundsWords(part, language) };
  for (const [key, value] of Object.entries(part)) {
    if (value !== undefined) params[key] = valueWords(key, value, language);
  }
  return { ...params, ...amountParams(amount ?? by ?? 1, language) };
}

/** Fills in a kind's pattern from its own keys. */
export const partWords = (pattern: Phrase, part: object, language: Language): string =>
  formatText(pattern, language, paramsOf(part, language));

export function conditionWords(condition: PowerCondition, language: Language): string {
  const text = partWords(words.conditions[condition.kind], condition, language);
  return condition.not ? formatText(sentence.not, language, { condition: text }) : text;
}

export const targetWords = (whom: Target, language: Language): string =>
  partWords(words.targets[whom.kind], whom, language);

export function actionWords(action: PowerAction, language: Language): string {
  const params = paramsOf(action, language);
  if (action.kind === 'add') params.to = formatText(words.numbers[action.to], language, params);
  if (action.kind === 'trait') params.trait = formatText(words.traits[action.trait], language, params);
  return formatText(words.actions[action.kind], language, params);
}
