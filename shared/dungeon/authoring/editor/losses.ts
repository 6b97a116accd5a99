import { derived } from '../../../core/memo.ts';
import { type LocalText, languagesOf } from '../../../core/text.ts';
import type { Scenario } from '../../model/scenario/schema.ts';
import { tileKeysOf } from './plan.ts';
import { countOfMarks } from './rows.ts';
import { removedBy, splicesBetween } from './splices.ts';
import { spawnsIn } from './things.ts';

const mainTexts = ({ title, summary, story, bosses, objectives }: Scenario): LocalText[] => [
  title,
  summary,
  ...Object.values(story),
  ...Object.values(bosses).map(({ name }) => name),
  ...objectives.map(({ text }) => text),
];

/** A wall that follows no grid line has no edges. */
const edgesIn = derived((walls: Scenario['walls']) => {
  let count = 0;
  for (const { from, to } of walls) {
    if (from[0] === to[0] || from[1] === to[1]) count += Math.abs(to[0] - from[0] + to[1] - from[1]);
  }
  return { count };
});

const TALLIES = {
  floor: ({ floor }) => countOfMarks(floor),
  terrain: ({ terrain }) => countOfMarks(terrain),
  doors: ({ doors }) => doors.length,
  walls: ({ walls }) => edgesIn(walls).count,
  start: ({ start }) => start.length,
  stairs: ({ stairs }) => stairs.length,
  monsters: ({ monsters }) => monsters.length,
  spawns: ({ triggers }) => spawnsIn(triggers).length,
  treasure: ({ treasure }) => treasure.length,
  traps: ({ traps, boulders, ramps }) => traps.length + boulders.length + ramps.length,
  decor: ({ decor }) => decor.length,
  regions: ({ regions }) => regions.length,
  objectives: ({ objectives }) => objectives.length,
  triggers: ({ triggers }) => triggers.length,
} satisfies Record<string, (scenario: Scenario) => number>;

export type Tally = keyof typeof TALLIES | 'translations';
export type Loss = { name: LocalText } | { tally: Tally; count: number };

function tilesLost({ tiles: had }: Scenario, { tiles: has }: Scenario): Loss[] {
  const gone = removedBy(tileKeysOf(had), splicesBetween(tileKeysOf(had), tileKeysOf(has)));
  return gone.flatMap((key) => (had[key] && !Object.hasOwn(has, key) ? { name: had[key].name } : []));
}

function namesById({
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
  const lists = [keyed(bosses), keys, levers, escorts, objects, monsters, content.items];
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
  return [...tilesLost(before, after), ...named, ...counted.filter(({ count }) => count > 0)];
}
