import { formatText } from '../../../core/format.ts';
import type { Params } from '../../../core/message.ts';
import { type Language, type LocalText, type Phrase, textIn } from '../../../core/text.ts';
import type { DieId } from '../../model/content/vocabulary.ts';
import type { PowerAction } from '../../model/powers/actions.ts';
import type { PowerCondition } from '../../model/powers/conditions.ts';
import type { Duration } from '../../model/powers/schema.ts';
import { isNameKind } from '../../model/scenario/name-kinds.ts';
import type { ActionOf } from '../../model/scenario/trigger-actions.ts';
import {
  type Condition,
  SUBJECTS,
  type Trigger,
  type TriggerAction,
} from '../../model/scenario/trigger-schema.ts';
import type { Whom } from '../../model/scenario/trigger-targets.ts';
import type { Heading, Point } from '../../model/scenario/vocabulary.ts';
import type { Terrain } from '../../model/terrain.ts';
import { dieNames } from '../dice.ts';
import { actionWords, boundsWords, conditionWords, listOf } from '../powers/parts.ts';
import { powerWords } from '../powers/words.ts';
import { monsterName, type Naming, nameFor, placeName } from './naming.ts';
import { triggerWords as words } from './words.ts';

const { sentence } = words;
const LONGEST_BRIEF = 60;

export const capitalised = (text: string, { language }: Pick<Naming, 'language'>): string =>
  text.charAt(0).toLocaleUpperCase(language) + text.slice(1);

function quoted(text: LocalText, { language, isBrief }: Naming): string {
  const letters = [...textIn(text, language)];
  return isBrief && letters.length > LONGEST_BRIEF
    ? `${letters.slice(0, LONGEST_BRIEF).join('')}…`
    : letters.join('');
}

function branchText(actions: readonly TriggerAction[], naming: Naming): string {
  const parts = actions.map((action) => actionText(action, naming));
  return parts.length > 0
    ? listOf(parts, 'conjunction', naming.language)
    : textIn(sentence.nothing, naming.language);
}

function conditionsText(conditions: readonly Condition[], naming: Naming, isAny = false): string {
  const parts = conditions.map((condition) => {
    const text = conditionText(condition, naming);
    const isGroup = 'among' in condition && conditions.length > 1;
    return isGroup ? formatText(sentence.group, naming.language, { conditions: text }) : text;
  });
  return listOf(parts, isAny ? 'disjunction' : 'conjunction', naming.language);
}

/** A card lists some effects bare, as in "+1 armour", where a sentence needs a verb. */
function effectText(action: PowerAction, language: Language): string {
  const effect = actionWords(action, language);
  if (action.kind === 'immune') return formatText(sentence.is, language, { effect });
  const isBare = ['add', 'gain', 'tokens', 'movement'].includes(action.kind);
  return isBare ? formatText(sentence.gets, language, { effect }) : effect;
}

/** How a key is worded, in whichever kind it stands. A name is looked up, and any other key is given as it is. */
const KEY_WORDS: Record<string, (value: never, naming: Naming, part: Params) => string> = {
  text: quoted,
  label: quoted,
  at: (at: Point, naming) => placeName(naming, [at]),
  monster: (id: string, naming, { master }) =>
    monsterName(naming, id, Boolean(master)) ?? nameFor(naming, 'monster', id),
  terrain: (kind: Terrain, { language }) =>
    textIn(words.terrains[kind], language).toLocaleLowerCase(language),
  heading: (heading: Heading, { language }) => textIn(words.headings[heading], language),
  total: (total: keyof typeof words.totals, { language }) => textIn(words.totals[total], language),
  dice: (dice: DieId[], { language }) => dice.map((die) => textIn(dieNames[die], language)).join(' + '),
  lasts: (lasts: Duration, { language }) => textIn(powerWords.durations[lasts], language),
  does: (does: PowerAction[], { language }) =>
    listOf(
      does.map((action) => effectText(action, language)),
      'conjunction',
      language,
    ),
  test: (test: PowerCondition, { language }) => conditionWords(test, language),
  if: (conditions: Condition[], naming) => conditionsText(conditions, naming),
  among: (conditions: Condition[], naming, { kind }) => conditionsText(conditions, naming, kind === 'any'),
  actions: branchText,
  success: branchText,
  failure: branchText,
  options: (options: ActionOf<'choose'>['options'], naming) =>
    options.map((option) => partText(sentence.option, option, naming)).join(' / '),
};

const isGiven = (value: unknown): boolean =>
  value !== undefined && value !== null && !(Array.isArray(value) && value.length === 0);

/** Fills in a pattern from a part's own keys. One that the part leaves out reads as "false". */
function partText(pattern: Phrase, part: object, naming: Naming, more: Params = {}): string {
  const { language } = naming;
  const { by = 0 } = part as { by?: number };
  const params: Params = {
    bounds: boundsWords(part, language),
    sign: by < 0 ? 'minus' : 'plus',
    size: Math.abs(by),
  };
  for (const [, key = ''] of textIn(pattern, language).matchAll(/\{(\w+)[,}]/g)) params[key] ??= 'false';
  for (const [key, value] of Object.entries(part)) {
    params[`has${capitalised(key, { language: 'en' })}`] = String(isGiven(value));
    if (value === undefined || value === null) continue;
    const named = isNameKind(key) ? nameFor(naming, key, value) : undefined;
    const plain = typeof value === 'number' ? value : String(value);
    params[key] = KEY_WORDS[key]?.(value as never, naming, part as Params) ?? named ?? plain;
  }
  return formatText(pattern, language, { ...params, ...more });
}

const whomText = (whom: Whom, each: boolean, naming: Naming): string =>
  partText(words.targets[whom.kind].text, whom, naming, { each: String(each) });

export function conditionText(condition: Condition, naming: Naming): string {
  const { language } = naming;
  if (condition.kind === 'revealed' && condition.not)
    return conditionText({ kind: 'revealed', tile: condition.tile, is: !condition.is }, naming);
  // "Not both" reads better as "not one, or not the other".
  if ('among' in condition && condition.not) {
    const opposites = condition.among.map((each) => ({ ...each, not: !each.not }));
    return conditionsText(opposites, naming, condition.kind === 'all');
  }
  const pattern = words.conditions[condition.kind].text;
  const each = condition.kind === 'present' || ('every' in condition && condition.every === true);
  const more: Params = 'whom' in condition ? { whom: whomText(condition.whom, each, naming) } : {};
  const text = partText(pattern, condition, naming, more);
  if (!condition.not || textIn(pattern, language).includes('{not,')) return text;
  return formatText(sentence.not, language, { condition: text });
}

export function actionText(action: TriggerAction, naming: Naming): string {
  const more: Params = 'whom' in action ? { whom: whomText(action.whom, true, naming) } : {};
  return partText(words.actions[action.kind].text, action, naming, more);
}

/** When a trigger fires, on what conditions and how often. */
export function leadText({ when, of, cost, repeat, if: conditions }: Trigger, naming: Naming): string {
  const { language } = naming;
  const subject = SUBJECTS[when];
  const narrowed = { of: subject && of !== undefined ? nameFor(naming, subject, of) : undefined };
  const moment = partText(words.moments[when], { ...narrowed, cost: cost || undefined }, naming);
  const pattern = when === 'always' ? sentence.while : when === 'conditionsMet' ? sentence.met : sentence.if;
  const tests =
    conditions.length > 0 &&
    formatText(pattern, language, { conditions: conditionsText(conditions, naming) });
  const often = repeat && when !== 'always' && (when === 'button' ? sentence.everyRound : sentence.everyTime);
  const parts = [(!tests || pattern === sentence.if) && moment, tests, often && textIn(often, language)];
  return capitalised(parts.filter(Boolean).join(', '), naming);
}

/** A whole trigger as one sentence, after its name if it has one. */
export function triggerText(trigger: Trigger, naming: Naming): string {
  const { language } = naming;
  const actions = trigger.then
    .map((action) => actionText(action, naming))
    .join(textIn(sentence.separator, language));
  const whole = formatText(sentence.whole, language, { lead: leadText(trigger, naming), actions });
  return trigger.name ? formatText(sentence.named, language, { name: trigger.name, sentence: whole }) : whole;
}
