import { type Language, type LocalText, textIn } from '../../../core/text.ts';
import type { Pack } from '../../model/content/schema.ts';
import type { NameKind } from '../../model/scenario/name-kinds.ts';
import { objectsOf } from '../../model/scenario/object-schema.ts';
import type { Scenario } from '../../model/scenario/schema.ts';
import type { Point } from '../../model/scenario/vocabulary.ts';
import { triggerWords as words } from './words.ts';

export interface Naming {
  scenario: Scenario;
  /** With the scenario's own monsters and items. */
  pack: Pack;
  language: Language;
  /** In place of a tile's own name, such as its label on a printed map. */
  tileLabel?(key: string): string;
  /** An author's long texts are cut short. */
  isBrief?: boolean;
}

const own = <Value>(record: Record<string, Value>, key: string): Value | undefined =>
  Object.hasOwn(record, key) ? record[key] : undefined;

function tileName({ scenario, language, tileLabel }: Naming, key: string): string | undefined {
  const tile = own(scenario.tiles, key);
  return tile && (tileLabel?.(key) ?? textIn(tile.name, language));
}

/** The tiles that these spaces lie on. */
export function placeName(naming: Naming, points: readonly Point[]): string {
  const keys = new Set(points.map(([x, y]) => [...(naming.scenario.floor[y] ?? '')][x] ?? ''));
  return [...keys].flatMap((key) => tileName(naming, key) ?? []).join(' – ');
}

function doorName(naming: Naming, id: string): string | undefined {
  const door = naming.scenario.doors.find((each) => each.id === id);
  if (!door) return undefined;
  const [x, y] = [Math.min(door.from[0], door.to[0]), Math.min(door.from[1], door.to[1])];
  return placeName(naming, [door.from[0] === door.to[0] ? [x - 1, y] : [x, y - 1], [x, y]]);
}

export function monsterName({ pack, language }: Naming, id: string, master = false): string | undefined {
  const kind = pack.monsters.find((each) => each.id === id);
  return kind && textIn(kind[master ? 'master' : 'normal'].name, language);
}

function knownName(naming: Naming, kind: NameKind, id: string): string | undefined {
  const { scenario, pack, language } = naming;
  const read = (name: LocalText | undefined): string | undefined => name && textIn(name, language);
  const among = (entries: readonly { id: string; name: LocalText }[]): string | undefined =>
    read(entries.find((entry) => entry.id === id)?.name);
  switch (kind) {
    case 'action':
      return read(own<LocalText>(words.declared, id));
    case 'order':
      return read(own<LocalText>(words.orders, id));
    case 'tile':
      return tileName(naming, id);
    case 'door':
    case 'secretDoor':
      return doorName(naming, id);
    case 'hazard': {
      const hazard = [...scenario.boulders, ...scenario.traps].find((each) => 'id' in each && each.id === id);
      return hazard && placeName(naming, [hazard.at]);
    }
    case 'boss':
      return read(own(scenario.bosses, id)?.name);
    case 'monster':
      return monsterName(naming, id);
    case 'victim':
      return knownName(naming, 'boss', id) ?? monsterName(naming, id);
    case 'key':
    case 'lever':
    case 'escort':
      return among(scenario[`${kind}s`]);
    case 'object':
      return among(objectsOf(scenario));
    case 'item':
      return among(pack.items);
    case 'hero':
      return among(pack.heroes) ?? id;
    case 'region': {
      const region = scenario.regions.find((each) => each.id === id);
      return region && (naming.tileLabel ? `${id} (${placeName(naming, [region.at, region.to])})` : id);
    }
    case 'counter':
    case 'timer':
    case 'flag':
      return id;
  }
}

/** What the author calls a thing that a trigger names by its id. */
export const nameFor = (naming: Naming, kind: NameKind, id: string): string =>
  knownName(naming, kind, id) ?? textIn(words.sentence.missing, naming.language);
