import { corePack } from '../content/core-pack.ts';
import type { Pack } from '../content/schema.ts';
import type { Scenario } from '../scenario/schema.ts';

function monstersNamedBy({ monsters, wanderers, traps, triggers }: Scenario): string[] {
  const actions = triggers.flatMap((trigger) => trigger.then);
  return [
    ...[...monsters, ...wanderers].map(({ kind }) => kind),
    ...[...traps, ...actions].flatMap((entry) => ('monster' in entry ? entry.monster : [])),
  ];
}

function borrowed<Entry extends { id: string }>(
  ids: readonly string[],
  installed: readonly Entry[],
  atHand: readonly Entry[],
): Entry[] {
  return installed.filter(({ id }) => ids.includes(id) && !atHand.some((entry) => entry.id === id));
}

/** Copies in what a scenario takes from its author's own packs, which a friend's Oubliette lacks. */
export function withBorrowedContent(scenario: Scenario, pack: Pack): Scenario {
  const { monsters, items } = scenario.content;
  const itemIds = scenario.treasure.flatMap((treasure) => (treasure.kind === 'item' ? treasure.item : []));
  const content = {
    monsters: [
      ...monsters,
      ...borrowed(monstersNamedBy(scenario), pack.monsters, [...monsters, ...corePack.monsters]),
    ],
    items: [...items, ...borrowed(itemIds, pack.items, [...items, ...corePack.items])],
  };
  return { ...scenario, content };
}
