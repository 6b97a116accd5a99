import type { Scenario } from '../../model/scenario/schema.ts';
import { idsOf, uniqueId } from './names.ts';
import { withOwnLook } from './stocking.ts';
import { type Entry, thingsOf } from './things.ts';

/** Pasted entries, and the scenario with all that they name. */
export interface Arrival {
  scenario: Scenario;
  entries: Entry[];
}

type Field = 'key' | 'item' | 'monster' | 'boss';

const LONGEST_STEM = 50;

const fieldOf = ({ list }: Entry, field: Field): string =>
  list === 'monsters' && field === 'monster' ? 'kind' : field;
const names = (entry: Entry, field: Field, id: string): boolean =>
  Reflect.get(entry.value, fieldOf(entry, field)) === id;

function renamed(entries: Entry[], field: Field, from: string, to: string): Entry[] {
  return entries.map((entry) =>
    names(entry, field, from)
      ? ({ ...entry, value: { ...entry.value, [fieldOf(entry, field)]: to } } as Entry)
      : entry,
  );
}

/** What a thing of another draft goes by here. It is the same each time, so a door and its key can come apart. */
function guestId(id: string, source: Scenario): string {
  const hash = [...`${source.id} ${id}`].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) >>> 0, 0);
  return `${id.slice(0, LONGEST_STEM)}-${hash.toString(36)}`;
}

function withKeys(arrival: Arrival, source: Scenario): Arrival {
  return source.keys.reduce(({ scenario, entries }, key, index): Arrival => {
    if (!entries.some((entry) => names(entry, 'key', key.id))) return { scenario, entries };
    const isHome = source.id === scenario.id;
    const id = isHome ? key.id : guestId(key.id, source);
    const added = isHome ? key : withOwnLook({ ...key, id }, scenario);
    const keys = idsOf(scenario.keys).includes(id) ? scenario.keys : scenario.keys.toSpliced(index, 0, added);
    return { scenario: { ...scenario, keys }, entries: renamed(entries, 'key', key.id, id) };
  }, arrival);
}

function withCards(arrival: Arrival, source: Scenario, field: 'monster' | 'item'): Arrival {
  const list = `${field}s` as const;
  const offered: { id: string }[] = source.content[list];
  return offered.reduce(({ scenario, entries }: Arrival, card): Arrival => {
    if (!entries.some((entry) => names(entry, field, card.id))) return { scenario, entries };
    const own: { id: string }[] = scenario.content[list];
    const isHome =
      source.id === scenario.id || own.some((each) => JSON.stringify(each) === JSON.stringify(card));
    const id = isHome ? card.id : guestId(card.id, source);
    const cards = idsOf(own).includes(id) ? own : [...own, { ...card, id }];
    return {
      scenario: { ...scenario, content: { ...scenario.content, [list]: cards } },
      entries: renamed(entries, field, card.id, id),
    };
  }, arrival);
}

const figuresOf = (scenario: Scenario, boss: string): number =>
  thingsOf(scenario).filter(({ value }) => 'boss' in value && value.boss === boss).length;

function withBosses(arrival: Arrival, source: Scenario): Arrival {
  return Object.entries(source.bosses).reduce(({ scenario, entries }, [boss, spec]): Arrival => {
    if (!entries.some((entry) => names(entry, 'boss', boss))) return { scenario, entries };
    const isBack = source.id === scenario.id && figuresOf(scenario, boss) < figuresOf(source, boss);
    const id = isBack ? boss : uniqueId('boss');
    return {
      scenario: { ...scenario, bosses: { ...scenario.bosses, [id]: scenario.bosses[id] ?? spec } },
      entries: renamed(entries, 'boss', boss, id),
    };
  }, arrival);
}

/** Brings the keys, bosses, own monsters and own items that pasted entries name. None is taken for one that was there. */
export function withBelongings(arrival: Arrival, source: Scenario): Arrival {
  const carded = withCards(withCards(arrival, source, 'monster'), source, 'item');
  return withBosses(withKeys(carded, source), source);
}
