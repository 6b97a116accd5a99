import { type Language, type LocalText, type Phrase, textIn } from '../../../core/text.ts';
import type { Scenario } from '../../model/scenario/schema.ts';
import { namesInQuest, redirected } from './references.ts';

const MAX_ID_LENGTH = 64;

const RANDOM_LETTERS = 8;

/** For what the author never sees the id of. Being random, it is never that of a thing deleted, cut, or in another draft. */
export function uniqueId(stem: string): string {
  const letters = Array.from({ length: RANDOM_LETTERS }, () => Math.floor(Math.random() * 36).toString(36));
  return `${stem}-${letters.join('')}`;
}

const regionNames = (scenario: Scenario): string[] => [
  ...scenario.regions.map(({ id }) => id),
  ...namesInQuest(scenario, 'region'),
];

/** `stem-1`, or the first number after that which no region has and nothing names. */
export function freshRegionId(scenario: Scenario, stem: string): string {
  const used = new Set(regionNames(scenario));
  let number = 1;
  while (used.has(`${stem}-${number}`)) number++;
  return `${stem}-${number}`;
}

export const idsOf = (entries: readonly { id?: string }[]): (string | undefined)[] =>
  entries.map(({ id }) => id);

/** The id that is nearest to what an author typed. It is empty if nothing of it can be kept. */
export function idFrom(text: string): string {
  const plain = text.normalize('NFD').replace(/\p{Mark}/gu, '');
  return plain
    .replace(/[^A-Za-z0-9_]+/g, '-')
    .replace(/^[-_]+|-+$/g, '')
    .slice(0, MAX_ID_LENGTH);
}

/** "Room 1", or the first number after that which is free. */
export function freshName(
  noun: Phrase,
  language: Language,
  taken: readonly { name: LocalText }[],
): LocalText {
  const used = new Set(taken.map(({ name }) => name[language]));
  const stem = textIn(noun, language);
  let number = 1;
  while (used.has(`${stem} ${number}`)) number++;
  return { [language]: `${stem} ${number}` };
}

/** A letter that no tile has and nothing names. Past z come the letters of other alphabets. */
export function freshTileKey(scenario: Scenario): string {
  const used = new Set(namesInQuest(scenario, 'tile'));
  for (let code = 'a'.charCodeAt(0); ; code++) {
    const key = String.fromCodePoint(code);
    if (!Object.hasOwn(scenario.tiles, key) && /\p{Letter}/u.test(key) && !used.has(key)) return key;
  }
}

/** Gives an id to each door, boulder and crushing wall that has none, so that triggers can name them. */
export function withIds(scenario: Scenario, newId = uniqueId): Scenario {
  function named<Entry extends object>(
    entries: Entry[],
    stem: string,
    isNamed = (_entry: Entry) => true,
  ): Entry[] {
    const lacksId = (entry: Entry): boolean => isNamed(entry) && Reflect.get(entry, 'id') === undefined;
    return entries.some(lacksId)
      ? entries.map((entry) => (lacksId(entry) ? { ...entry, id: newId(stem) } : entry))
      : entries;
  }
  return {
    ...scenario,
    doors: named(scenario.doors, 'door'),
    boulders: named(scenario.boulders, 'boulder'),
    traps: named(scenario.traps, 'wall', ({ kind }) => kind === 'crushingWall'),
  };
}

/** Triggers and objectives follow the region to its new name. A name that is taken or empty changes nothing. */
export function renameRegion(scenario: Scenario, from: string, to: string): Scenario {
  if (to === '' || regionNames(scenario).includes(to)) return scenario;
  const regions = scenario.regions.map((region) => (region.id === from ? { ...region, id: to } : region));
  return redirected({ ...scenario, regions }, 'region', from, to);
}
