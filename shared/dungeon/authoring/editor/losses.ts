import { type LocalText, languagesOf } from '../../../core/text.ts';
import type { Scenario } from '../../model/scenario/schema.ts';
import { planOf, readLayer } from './layers.ts';
import { thingsOf } from './things.ts';

const mainTexts = ({ title, summary, story, bosses, objectives }: Scenario): LocalText[] => [
  title,
  summary,
  ...Object.values(story),
  ...Object.values(bosses).map(({ name }) => name),
  ...objectives.map(({ text }) => text),
];

const TALLIES = {
  floor: ({ floor }) => readLayer(floor).size,
  terrain: ({ terrain }) => readLayer(terrain).size,
  doors: ({ doors }) => doors.length,
  walls: (scenario) => scenario.walls.flatMap((wall) => planOf(scenario).edgesAlong(wall)).length,
  start: ({ start }) => start.length,
  stairs: ({ stairs }) => stairs.length,
  monsters: ({ monsters }) => monsters.length,
  spawns: (scenario) => thingsOf(scenario).filter(({ list }) => list === 'triggers').length,
  treasure: ({ treasure }) => treasure.length,
  traps: ({ traps, boulders, ramps }) => traps.length + boulders.length + ramps.length,
  decor: ({ decor }) => decor.length,
  regions: ({ regions }) => regions.length,
  objectives: ({ objectives }) => objectives.length,
  triggers: ({ triggers }) => triggers.length,
} satisfies Record<string, (scenario: Scenario) => number>;

export type Tally = keyof typeof TALLIES | 'translations';
export type Loss = { name: LocalText } | { tally: Tally; count: number };

function namesById({
  tiles,
  bosses,
  keys,
  levers,
  escorts,
  objects = [],
  content,
}: Scenario): Map<string, LocalText> {
  const keyed = (record: Record<string, { name: LocalText }>) =>
    Object.entries(record).map(([id, { name }]) => ({ id, name }));
  const monsters = content.monsters.map(({ id, normal }) => ({ id, name: normal.name }));
  const lists = [keyed(tiles), keyed(bosses), keys, levers, escorts, objects, monsters, content.items];
  return new Map(
    lists.flatMap((list, index) => list.map(({ id, name }) => [`${index} ${id}`, name] as const)),
  );
}

function translationsLost(before: Scenario, after: Scenario): number {
  const [had, has] = [mainTexts(before), mainTexts(after)];
  const countIn = (texts: (LocalText | undefined)[]): number =>
    texts.flatMap((text) => languagesOf(text ?? {}).slice(1)).length;
  return had.length === has.length ? countIn(had) - countIn(has) : 0;
}

/** All that an edit took away, by name where it has one. It compares the drafts, so no tool can forget to say. */
export function lossesOf(before: Scenario, after: Scenario): Loss[] {
  const left = namesById(after);
  const named = [...namesById(before)].filter(([id]) => !left.has(id)).map(([, name]) => ({ name }));
  const counted = [
    ...Object.entries(TALLIES).map(([tally, countIn]) => ({
      tally: tally as Tally,
      count: countIn(before) - countIn(after),
    })),
    { tally: 'translations' as const, count: translationsLost(before, after) },
  ];
  return [...named, ...counted.filter(({ count }) => count > 0)];
}
