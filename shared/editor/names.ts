import type { Bilingual, Language, LocalText } from '../core/text.ts';
import type { Scenario } from '../scenario/schema.ts';
import { withActions } from './things.ts';

const MAX_ID_LENGTH = 64;

/** `stem-1`, or the first number after that which is free. */
export function freshId(stem: string, taken: readonly (string | undefined)[]): string {
  const used = new Set(taken);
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
  noun: Bilingual,
  language: Language,
  taken: readonly { name: LocalText }[],
): LocalText {
  const used = new Set(taken.map(({ name }) => name[language]));
  let number = 1;
  while (used.has(`${noun[language]} ${number}`)) number++;
  return { [language]: `${noun[language]} ${number}` };
}

/** A letter that no tile has yet. Past z come the letters of other alphabets. */
export function freshTileKey(tiles: Scenario['tiles']): string {
  for (let code = 'a'.charCodeAt(0); ; code++) {
    const key = String.fromCodePoint(code);
    if (/\p{Letter}/u.test(key) && !Object.hasOwn(tiles, key)) return key;
  }
}

/** Gives an id to each door, boulder and crushing wall that has none, so that triggers can name them. */
export function withIds(scenario: Scenario): Scenario {
  const walls = scenario.traps.filter((trap) => trap.kind === 'crushingWall');
  const taken = idsOf([...scenario.doors, ...scenario.boulders, ...walls]);
  function named<Entry extends { id?: string }>(entry: Entry, stem: string): Entry {
    if (entry.id !== undefined) return entry;
    const id = freshId(stem, taken);
    taken.push(id);
    return { ...entry, id };
  }
  return {
    ...scenario,
    doors: scenario.doors.map((door) => named(door, 'door')),
    boulders: scenario.boulders.map((boulder) => named(boulder, 'boulder')),
    traps: scenario.traps.map((trap) => (trap.kind === 'crushingWall' ? named(trap, 'wall') : trap)),
  };
}

/** Triggers and objectives follow the region to its new name. A name that is taken or empty changes nothing. */
export function renameRegion(scenario: Scenario, from: string, to: string): Scenario {
  if (to === '' || scenario.regions.some(({ id }) => id === to)) return scenario;
  const follow = <Entry extends object>(entry: Entry): Entry =>
    'region' in entry && entry.region === from ? { ...entry, region: to } : entry;
  return {
    ...scenario,
    regions: scenario.regions.map((region) => (region.id === from ? { ...region, id: to } : region)),
    objectives: scenario.objectives.map((objective) => ({ ...objective, goal: follow(objective.goal) })),
    triggers: scenario.triggers.map((trigger) => ({
      ...withActions(trigger, trigger.then.map(follow)),
      ...(trigger.when === 'regionEntered' && trigger.of === from && { of: to }),
    })),
  };
}
