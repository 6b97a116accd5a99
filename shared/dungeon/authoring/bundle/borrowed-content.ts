import { inEveryLanguage, type Language, textIn } from '../../../core/text.ts';
import { bundleCause } from '../../../files/bundle-causes.ts';
import { type Problem, warningAt } from '../../../files/problem.ts';
import { isRecord } from '../../../files/schema-walk.ts';
import { corePack } from '../../model/content/core-pack.ts';
import type { Item, Pack } from '../../model/content/schema.ts';
import { DIE_IDS } from '../../model/content/vocabulary.ts';
import type { Scenario } from '../../model/scenario/schema.ts';
import { partsOf } from '../../model/scenario/trigger-parts.ts';

function monstersNamedBy({ monsters, wanderers, traps, triggers }: Scenario): string[] {
  const parts = triggers.flatMap(partsOf).map(({ value }) => value);
  return [
    ...[...monsters, ...wanderers].map(({ kind }) => kind),
    ...[...traps, ...parts].flatMap((entry) => ('monster' in entry && entry.monster) || []),
  ];
}

const inOrder = (_key: string, value: unknown): unknown =>
  isRecord(value) && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b)))
    : value;

const isSame = (a: unknown, b: unknown): boolean =>
  a === b || JSON.stringify(a, inOrder) === JSON.stringify(b, inOrder);

/** What packs have added or changed, but for what the scenario has its own version of. */
function fromPacks<Entry extends { id: string }>(
  inUse: readonly Entry[],
  core: readonly Entry[],
  own: readonly Entry[] = [],
): Entry[] {
  const printed = new Map(core.map((entry) => [entry.id, entry]));
  return inUse.filter(
    (entry) => !own.some(({ id }) => id === entry.id) && !isSame(entry, printed.get(entry.id)),
  );
}

/** Chests draw from all the treasures, so any card that joins, leaves or changes in a deck counts. */
const isTreasure = ({ id, source }: Item): boolean =>
  source !== 'shop' || corePack.items.some((item) => item.id === id && item.source !== 'shop');

/** Copies in what the author's packs add to a scenario or change in it, which a friend's Oubliette lacks. */
export function withBorrowedContent(scenario: Scenario, pack: Pack): Scenario {
  const { monsters, items } = scenario.content;
  const named = monstersNamedBy(scenario);
  const holders = [...scenario.treasure, ...scenario.triggers.flatMap(partsOf).map(({ value }) => value)];
  const placed = holders.flatMap((holder) => ('item' in holder ? holder.item : []));
  const changedDice = DIE_IDS.filter((die) => !isSame(pack.dice[die], corePack.dice[die]));
  const dice = {
    ...Object.fromEntries(changedDice.map((die) => [die, pack.dice[die]])),
    ...scenario.content.dice,
  };
  const content = {
    monsters: [
      ...monsters,
      ...fromPacks(pack.monsters, corePack.monsters, monsters).filter(({ id }) => named.includes(id)),
    ],
    items: [
      ...items,
      ...fromPacks(pack.items, corePack.items, items).filter(
        (item) => placed.includes(item.id) || isTreasure(item),
      ),
    ],
    ...(Object.keys(dice).length > 0 && { dice }),
  };
  return { ...scenario, content };
}

const MOST_NAMES = 6;

/** Heroes, their feats and the shop belong to whoever plays, so a pack's changes to them stay behind. */
export function contentLeftBehind(scenarios: readonly Scenario[], pack: Pack): Problem[] {
  const carried = scenarios.flatMap(({ content }) => content.items);
  const left = [
    ...fromPacks(pack.heroes, corePack.heroes),
    ...fromPacks(pack.feats, corePack.feats),
    ...fromPacks(pack.items, corePack.items, carried),
  ];
  if (left.length === 0) return [];
  const namesIn = (language: Language): string =>
    [
      ...left.slice(0, MOST_NAMES).map(({ name }) => textIn(name, language)),
      ...(left.length > MOST_NAMES ? ['…'] : []),
    ].join(', ');
  return [warningAt([], bundleCause('leftBehind', { names: inEveryLanguage(namesIn) }))];
}
