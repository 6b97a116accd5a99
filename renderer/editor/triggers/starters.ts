import { z } from 'zod';
import { type Language, localTextSchema, type Phrase, textIn } from '../../../shared/core/text.ts';
import { inLanguage } from '../../../shared/dungeon/authoring/editor/draft.ts';
import { isNameKind, type NameKind } from '../../../shared/dungeon/model/scenario/name-kinds.ts';
import { whomSchema } from '../../../shared/dungeon/model/scenario/trigger-targets.ts';
import type { Point } from '../../../shared/dungeon/model/scenario/vocabulary.ts';
import { questWords } from '../../locales/editor-quest.ts';
import { kindOf, type Part, starterOf as plainStarter } from '../../workshop/power/starters.ts';

/** What a fresh condition or action can be filled in from. */
export interface Stock {
  language: Language;
  /** The first that a part of that kind could name, if the draft has one. */
  first(name: NameKind, kind: string): string | undefined;
  at: Point | undefined;
  hasActor: boolean;
  isLasting: boolean;
}

/** These keys make up a name, where the others pick one that exists. */
export const coinsName = (kind: string, key: string): boolean =>
  key === 'flag' || (kind === 'count' && key === 'counter') || (kind === 'timer' && key === 'timer');

/** Where the least that is valid would be a poor start. */
function betterStart(kind: string, { language, isLasting }: Stock): Record<string, unknown> {
  const option = (label: Phrase) => ({ label: inLanguage(label, language), if: [], actions: [] });
  const question = inLanguage(questWords.freshQuestion, language);
  const story = { kind: 'story', text: inLanguage(questWords.freshStory, language) };
  const among = [{ kind: 'round', atLeast: 2 }];
  const starts: Record<string, Record<string, unknown>> = {
    round: { atLeast: 2 },
    counter: { atLeast: 1 },
    present: { atLeast: 1 },
    life: { atMost: 50, percent: true },
    figure: { test: { kind: 'wounded' } },
    all: { among },
    any: { among },
    affect: { does: [isLasting ? { kind: 'add', to: 'armour', amount: 1 } : { kind: 'wound', amount: 1 }] },
    terrain: { terrain: 'rubble' },
    timer: { rounds: 5 },
    end: { winner: 'overlord' },
    remind: { text: inLanguage(questWords.freshRule, language) },
    roll: { dice: ['black'] },
    choose: { text: question, options: [option(questWords.freshYes), option(questWords.freshNo)] },
    pick: { text: question, whom: { kind: 'heroes' }, actions: [story] },
    remove: { whom: { kind: 'monsters' } },
    transform: { whom: { kind: 'monsters' } },
  };
  return starts[kind] ?? {};
}

/** A condition and an action may share a kind, so these go by the keys that the schema has. */
const NUMBER_STARTS: Record<string, Record<string, number>> = {
  heroes: { atLeast: 3 },
  monsters: { atMost: 0 },
  threat: { atLeast: 6, by: 4 },
  coins: { atLeast: 50, by: 50 },
};

function valueFor(kind: string, key: string, schema: z.ZodType, stock: Stock): unknown {
  const { language } = stock;
  if (schema instanceof z.ZodDefault) return schema.def.defaultValue;
  if (schema === localTextSchema) return inLanguage(questWords.freshStory, language);
  if (schema === whomSchema)
    return {
      kind: stock.hasActor && !stock.isLasting && kind !== 'acted' && kind !== 'present' ? 'actor' : 'heroes',
    };
  if (key === 'at') return stock.at;
  if (!isNameKind(key)) return plainStarter(z.object({ value: schema })).value;
  const fresh = {
    counter: questWords.freshCounter,
    timer: questWords.freshTimer,
    flag: questWords.freshFlag,
  };
  const coined = coinsName(kind, key) ? textIn(fresh[key as keyof typeof fresh], language) : undefined;
  return stock.first(key, kind) ?? coined;
}

/** A fresh part of a kind, or nothing where the draft lacks what it would name. */
export function starterOf(schema: z.ZodObject, stock: Stock): Part | undefined {
  const kind = kindOf(schema);
  const given = { ...betterStart(kind, stock), ...NUMBER_STARTS[kind] };
  const part: Part = { kind };
  for (const [key, field] of Object.entries<z.ZodType>(schema.shape)) {
    if (key === 'kind' || (field instanceof z.ZodOptional && !(key in given))) continue;
    part[key] = given[key] ?? valueFor(kind, key, field, stock);
    if (part[key] === undefined) return undefined;
  }
  return part;
}
